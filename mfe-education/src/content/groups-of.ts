import type { Localized, Parsed, Phrase, Report } from "labsite/content";
import { DEFAULT_GROUPS } from "../catalog/course-groups";
import type { CourseFile } from "./course-schema";
import { EVERY_SEMESTER, type OverviewFile } from "./overview-schema";

interface LabGroup {
  id: string;
  label?: Localized<Phrase>;
}

/** The lab's types of course and its semesters. */
export interface LabGroups {
  types: LabGroup[];
  semesters: (LabGroup & { months: number[] })[];
}

export function labGroups({ types, semesters }: Pick<OverviewFile, "types" | "semesters">): LabGroups {
  return {
    types: types.length > 0 ? types : DEFAULT_GROUPS.types,
    semesters: semesters.length > 0 ? semesters : DEFAULT_GROUPS.semesters,
  };
}

/** Those that a course is in. */
export function groupsOf(
  { type, semester }: Pick<CourseFile, "type" | "semester">,
  lab: LabGroups,
): LabGroups {
  const inEvery = semester.some((word) => EVERY_SEMESTER.includes(word));
  return {
    types: lab.types.filter(({ id }) => id === type),
    semesters: lab.semesters.filter(({ id }) => inEvery || semester.includes(id)),
  };
}

/** An archived course may be older than the lab's lists, so its unknown type or semester is only left out. */
export function checkGroups(
  { value, at }: Parsed<CourseFile>,
  lab: LabGroups,
  report: Report,
  isArchived: boolean,
): void {
  function check(key: "type" | "semester", written: string[], known: string[]): void {
    for (const [index, id] of written.entries())
      if (!known.includes(id))
        report[isArchived ? "warning" : "error"](
          at(key, index),
          `"${id}" is not one of the lab's ${key}s${isArchived ? ", so the page leaves it out" : ""}`,
          `Write one of ${known.join(", ")}, or list the lab's own under "${key}s" in education.yaml.`,
        );
  }
  const [types = [], semesters = []] = [lab.types, lab.semesters].map((list) => list.map(({ id }) => id));
  check("type", value.type ? [value.type] : [], types);
  check("semester", value.semester, [...semesters, "all", ...(semesters.length === 2 ? ["both"] : [])]);
}
