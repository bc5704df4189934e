import {
  declareSlot,
  type Language,
  type LoadedSlot,
  type LoaderContext,
  type Phrase,
} from "labsite/section";
import { courseOf, type Course } from "../api/course";
import { apiPath, type CourseAddress } from "../api/course-address";
import { courseLanguage } from "../api/course-language";
import type { OwnCourseReply } from "../api/own-reply";
import { DEFAULT_GROUPS, type CourseGroups } from "../catalog/course-groups";
import { offeredLines, semesterLabel, type OfferedLine } from "./offered-lines";

const LECTURER_NAMES = declareSlot<{ userNames: string[]; form: "short" | "full" }>("lecturer-names");

export interface LoadedCourse {
  course: Course;
  /** The language of the headings. */
  lang: Language;
  offered: OfferedLine[];
  /** Of an archived run, at a lab that names its own semesters. */
  semesterLabel?: Phrase;
  /** Null when no member teaches it. */
  members: LoadedSlot | null;
  /** By {@link lecturersKey}: many rows have the same lecturers. */
  rowLecturers: Record<string, LoadedSlot>;
}

export function lecturersKey(userNames: string[]): string {
  return JSON.stringify(userNames);
}

export async function loadCourse(context: LoaderContext, address: CourseAddress): Promise<LoadedCourse> {
  const { api, data, site, loadSlot, loadLanguage } = context;
  const [reply, groups] = await Promise.all([
    api.get<OwnCourseReply>(apiPath(address)),
    data<Record<Language, CourseGroups>>("groups"),
  ]);
  const lang = courseLanguage(reply.lang, site.lang, [site.defaultLang, ...site.languages]);
  const course = courseOf(reply, lang, site.languages);
  const userNames = course.staff.members;
  const sets = new Map(course.timetable.map(({ lecturers }) => [lecturersKey(lecturers), lecturers]));
  sets.delete(lecturersKey([]));

  const [members, rowLecturers] = await Promise.all([
    userNames.length > 0 ? loadSlot(LECTURER_NAMES, { userNames, form: "full" }) : null,
    Promise.all(
      [...sets].map(
        async ([key, set]) =>
          [key, await loadSlot(LECTURER_NAMES, { userNames: set, form: "short" })] as const,
      ),
    ),
    lang === site.lang ? null : loadLanguage(lang),
  ]);
  return {
    course,
    lang,
    offered: offeredLines(course, groups[lang] ?? DEFAULT_GROUPS, lang),
    semesterLabel: semesterLabel(address.semester, groups[site.lang] ?? DEFAULT_GROUPS),
    members,
    rowLecturers: Object.fromEntries(rowLecturers),
  };
}
