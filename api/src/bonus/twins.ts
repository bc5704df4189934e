import type { Forms } from "./read-records";

/** The code under which a course and its `-EN` twin keep their points. Only an eight-character code has a twin. */
export function ledgerCourse(courseId: string): string {
  return courseId.toUpperCase().replace(/^([A-Z\d]{8})-EN$/, "$1");
}

/** Twins take the same tokens, so closing either closes the course. */
export function isClosed(course: string, forms: Forms): boolean {
  return Object.entries(forms).some(([id, { closed }]) => closed && ledgerCourse(id) === course);
}
