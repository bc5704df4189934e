import type { Phrase } from "labsite/section";

/** A type of course, or a semester. Only one that the lab has defined has a label; the catalog has the others'. */
export interface Group {
  id: string;
  label?: Phrase;
}

/** Each list is in the order of the grid and its filters. */
export interface CourseGroups {
  types: Group[];
  semesters: Group[];
}

/** A semester's months include its exams and the break after them. */
export const DEFAULT_GROUPS = {
  types: [{ id: "bsc" }, { id: "msc" }, { id: "bprof" }, { id: "elective" }],
  semesters: [
    { id: "fall", months: [9, 10, 11, 12, 1] },
    { id: "spring", months: [2, 3, 4, 5, 6, 7, 8] },
  ],
};
