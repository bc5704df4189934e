import { declareRecord, type Lang } from "labsite/content";

export const MEMBER = declareRecord<{ name: Record<Lang, string> }>("member");

/** By course id; only current courses. */
export const COURSE = declareRecord<object>("course");
