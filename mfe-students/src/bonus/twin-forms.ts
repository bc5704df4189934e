import type { Language } from "labsite/section";

export interface BonusForm {
  /** As the course's file spells it. */
  course: string;
  closed: boolean;
}

/** In upper case, what a course and its `-EN` twin have in common. Only an eight-character code has a twin. */
export function baseCourse(courseId: string): string {
  return courseId.toUpperCase().replace(/^([A-Z\d]{8})-EN$/, "$1");
}

export function findForm(forms: BonusForm[], courseId: string | undefined): BonusForm | undefined {
  return forms.find(({ course }) => course.toUpperCase() === courseId?.toUpperCase());
}

/** The course whose form serves a language: the twin where it has one, or else the course itself. */
export function formIn(lang: Language, courseId: string, forms: BonusForm[]): string {
  const base = baseCourse(courseId);
  const found = findForm(forms, /^en\b/.test(lang) ? `${base}-EN` : base);
  return found && baseCourse(found.course) === base ? found.course : courseId;
}
