import { canonicalTag } from "@labsite/shared";
import type { CourseReply } from "labsite/section";
import { z } from "zod";
import { flag, html, ifReadable, list, optional, text, url, withDefault } from "./loose";

const cell = withDefault(text, "");
/** The page shows it only if it is one of the lab's types or semesters. */
const groupId = ifReadable(text.transform((id) => id.toLowerCase()));
const classes = list(z.object({ time: cell, place: optional(text) }));

const timetableRow = z.object({
  date: cell,
  topic: cell,
  lecturer: list(text).transform((names) => (names.length > 1 ? names : names[0])),
  holiday: optional(flag),
  exercise: optional(flag),
  exam: optional(flag),
});

export const courseSchema: z.ZodType<CourseReply> = z.object({
  name: text,
  code: text,
  url,
  type: groupId,
  semester: groupId,
  lang: ifReadable(text.transform((tag) => canonicalTag(tag) ?? undefined)),
  icon: optional(text),
  description: optional(text),
  summary: optional(text),
  topics: list(text),
  goal: optional(html),
  lecturers: list(z.object({ name: text, url })),
  materials: optional(html),
  consultation: optional(html),
  requirements: list(z.object({ period: cell, task: cell })),
  // Some backends write an empty object as an empty list.
  schedule: z
    .preprocess(
      (value) => (!value || (Array.isArray(value) && value.length === 0) ? {} : value),
      z.object({ lecture: classes, practise: classes, lab: classes }),
    )
    .prefault({}),
  timetable: list(timetableRow),
  homeworks: list(z.object({ hw: cell, description: optional(html), deadlines: list(text) })),
  exams: list(z.object({ type: cell, date: optional(text), place: optional(text) })),
  readings: list(z.object({ topic: cell, items: list(html) })),
  previous_years: list(html),
});
