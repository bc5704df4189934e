import { declareRecord, type Language } from "labsite/content";

export const MEMBER = declareRecord<{ name: Record<Language, string> }>("member");

/** By course id; only current courses, which content may name in any letter case. `semesters` has the numbers of those in which it runs. */
export const COURSE = declareRecord<{ semesters: number[]; anyCase: true }>("course");

/** By its number, the N of `YYYY-YY-N`. The months are in order, and the year begins with semester 1. */
export const SEMESTER = declareRecord<{ months: number[] }>("semester");
