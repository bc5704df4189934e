export interface BonusForm {
  /** In upper case. */
  course: string;
  closed: boolean;
}

/** The Hungarian one of a course and its `-EN` twin. */
export function baseCourse(courseId: string): string {
  return courseId.replace(/-EN$/, "");
}

/** The course whose form serves each language: the twin where it has one, or else the course itself. */
export function twinForms(courseId: string, forms: BonusForm[]): { hu: string; en: string } {
  const ifListed = (id: string): string => (forms.some(({ course }) => course === id) ? id : courseId);
  const base = baseCourse(courseId);
  return { hu: ifListed(base), en: ifListed(`${base}-EN`) };
}
