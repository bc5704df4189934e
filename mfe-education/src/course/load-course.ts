import { declareSlot, type Language, type LoadedSlot, type LoaderContext } from "labsite/section";
import type { Course } from "../api/course";
import type { CourseAddress } from "../api/course-address";
import { fetchCourse } from "../api/fetch-course";

const LECTURER_NAMES = declareSlot<{ userNames: string[]; form: "short" | "full" }>("lecturer-names");

export interface LoadedCourse {
  course: Course;
  /** The language of the headings. */
  lang: Language;
  /** Null when no member teaches it. */
  members: LoadedSlot | null;
  /** By {@link lecturersKey}: many rows have the same lecturers. */
  rowLecturers: Record<string, LoadedSlot>;
}

export function lecturersKey(userNames: string[]): string {
  return JSON.stringify(userNames);
}

export async function loadCourse(context: LoaderContext, address: CourseAddress): Promise<LoadedCourse> {
  const { api, site, loadSlot, loadLanguage } = context;
  const course = await fetchCourse(api, address);
  const lang = course.lang === "en" ? "en" : site.lang;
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
  return { course, lang, members, rowLecturers: Object.fromEntries(rowLecturers) };
}
