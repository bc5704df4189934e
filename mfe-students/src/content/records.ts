import { declareRecord, type Language } from "labsite/content";

export const MEMBER = declareRecord<{ name: Record<Language, string> }>("member");

export const COURSE = declareRecord("course");

/** By course id; each `-EN` twin has its own. */
export const BONUS_FORM = declareRecord<{ closed: boolean }>("bonus-form");

/** One record, `site`: a form's path with `:courseId` in it, and the content file that lists the forms. */
export const BONUS_SETUP = declareRecord<{ path: string; file: string }>("bonus-setup");
