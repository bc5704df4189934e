import { declareRecord, type Language } from "labsite/content";

export const MEMBER = declareRecord<{ name: Record<Language, string> }>("member");

export const COURSE = declareRecord("course");

/** By course id in upper case; each `-EN` twin has its own. `course` is the id as its page spells it. */
export const BONUS_FORM = declareRecord<{ closed: boolean; course: string }>("bonus-form");

/**
 * One record, `site`: a form's path with `:courseId` in it, the content file that lists the forms, and the
 * lab's own student id, if it has one.
 */
export const BONUS_SETUP = declareRecord<{
  path: string;
  file: string;
  studentId?: { label: string; pattern: string };
}>("bonus-setup");
