import type { PublishContext } from "labsite/content";
import type { CourseFile } from "./course-schema";
import { SEMESTER } from "./records";

/** A semester's number is its place in this list. Its months include its exams and the break after them. */
const SEMESTERS = [
  { id: "fall", months: [9, 10, 11, 12, 1] },
  { id: "spring", months: [2, 3, 4, 5, 6, 7, 8] },
];

export function semesterNumbers(written: CourseFile["semester"] | undefined): number[] {
  return SEMESTERS.flatMap(({ id }, index) => (written === id || written === "both" ? [index + 1] : []));
}

export function publishSemesters({ out }: PublishContext): void {
  const place = { file: "education/education.yaml", line: 1 };
  SEMESTERS.forEach(({ months }, index) => out.provide(SEMESTER, String(index + 1), { months }, place));
}
