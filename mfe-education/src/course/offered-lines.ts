import type { Language, Phrase } from "labsite/section";
import type { Course } from "../api/course";
import type { CourseGroups, Group } from "../catalog/course-groups";

/** The lab's own label, or else a key of the catalog. */
export type OfferedLine = { label: Phrase } | { key: string; language?: string };

/** The course's type, its semesters and its language, a line each. */
export function offeredLines(course: Course, groups: CourseGroups, lang: Language): OfferedLine[] {
  const linesOf = (kind: string, all: Group[], ids: (string | undefined)[]): OfferedLine[] =>
    all
      .filter(({ id }) => ids.includes(id))
      .map(({ id, label }) => (label ? { label } : { key: `${kind}.${id}` }));
  const language = course.lang && new Intl.DisplayNames(lang, { type: "language" }).of(course.lang);
  return [
    ...linesOf("type", groups.types, [course.type]),
    ...(course.semester === "both"
      ? [{ key: "semester.both" }]
      : linesOf("semester", groups.semesters, course.semesters ?? [course.semester])),
    ...(language ? [{ key: "taughtIn", language }] : []),
  ];
}

/** For an archive's `2026-27-3`, the lab's own name of its third semester. */
export function semesterLabel(folder: string | undefined, { semesters }: CourseGroups): Phrase | undefined {
  const [, number] = /^\d{4}-(?:\d\d){1,2}-(\d\d?)$/.exec(folder ?? "") ?? [];
  return semesters[Number(number) - 1]?.label;
}
