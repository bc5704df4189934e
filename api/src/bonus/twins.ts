import type { BonusSubmission } from "@labsite/shared/node/backend";

/** The code under which a course and its `-EN` twin keep their points. */
export function ledgerCourse(courseId: string): string {
  return courseId.toUpperCase().replace(/-EN$/, "");
}

/**
 * A token follows the form that its slip leads to, so twins can close on different days. Where that
 * form is not listed, it follows the twin's.
 */
export function isClosed(issuedFor: string, forms: NonNullable<BonusSubmission["forms"]>): boolean {
  const twins = Object.entries(forms).filter(([id]) => ledgerCourse(id) === ledgerCourse(issuedFor));
  const [, form] = twins.find(([id]) => id.toUpperCase() === issuedFor) ?? twins[0] ?? [];
  return form?.closed ?? false;
}
