import {
  catalogText,
  inLanguage,
  plain,
  siteLanguages,
  type Language,
  type Phrase,
  type PublishContext,
} from "labsite/content";
import { capitalize } from "../api/capitalize";
import { coursePath, type CourseAddress } from "../api/course-address";
import { courseLanguage } from "../api/course-language";
import type { OwnCourseReply } from "../api/own-reply";
import { writeHours } from "../dates/hours";
import { weekdayName } from "../dates/weekday";
import type { CourseFile } from "./course-schema";
import { groupsOf, type LabGroups } from "./groups-of";
import { lecturersOf } from "./lecturers-of";
import { readWrittenDate, readWrittenWeekly } from "./read-written";

type Classes = OwnCourseReply["schedule"]["lab"];

function reworded(phrase: Phrase, parts: string[]): Phrase {
  const text = parts.filter(Boolean).join(" ");
  return typeof phrase === "string" ? text : { ...phrase, text };
}

/** However a date was typed, the API gives it as `2027.02.08. 10:15`. */
function wireDate(written: Phrase, suffix = ""): Phrase {
  const when = readWrittenDate(plain(written));
  const parts = when ? [`${when.date.replaceAll("-", ".")}.`, writeHours(when), when.note] : [plain(written)];
  return reworded(written, [...parts, suffix]);
}

/** A weekday is written once, in any of the site's languages. */
function wireClasses(classes: Classes = [], lang: Language): Classes {
  return classes.map(({ time, place }) => {
    const weekly = readWrittenWeekly(plain(time));
    if (weekly.weekday === undefined || !weekly.start) return { time, place };
    const day = capitalize(weekdayName(weekly.weekday, lang), lang);
    return { time: [day, writeHours(weekly), weekly.note].filter(Boolean).join(" "), place };
  });
}

function wireGroups(
  file: CourseFile,
  lab: LabGroups,
): Record<"type" | "semester", string | undefined> & Pick<OwnCourseReply, "semesters"> {
  const { types, semesters } = groupsOf(file, lab);
  const ids = semesters.map(({ id }) => id);
  const semester = ids.length < 2 ? ids[0] : lab.semesters.length === 2 ? "both" : undefined;
  return { type: types[0]?.id, semester, semesters: !semester && ids.length > 0 ? ids : undefined };
}

/** A course as the API gives it. */
export function replyOf(
  file: CourseFile,
  address: CourseAddress,
  pageLang: Language,
  { lookup, lab }: { lookup: PublishContext["lookup"]; lab: LabGroups },
): OwnCourseReply {
  const lang = courseLanguage(file.lang, pageLang, siteLanguages());
  const { lecturers, guests, schedule, timetable, homeworks, exams, ...same } = inLanguage(file, lang);
  return {
    ...same,
    ...wireGroups(file, lab),
    code: address.courseId,
    url: coursePath(address),
    ...lecturersOf({ lecturers, guests, timetable }, lang, lookup),
    schedule: {
      lecture: wireClasses(schedule?.lecture, lang),
      practise: wireClasses(schedule?.practice, lang),
      lab: wireClasses(schedule?.lab, lang),
    },
    timetable: timetable.map(({ date, lecturer, guest, ...row }) => {
      const all = [...lecturer, ...guest.map(plain)];
      return { date: wireDate(date), ...row, lecturer: all.length > 1 ? all : all[0] };
    }),
    homeworks: homeworks.map(({ name, deadlines, late_deadline: late, ...homework }) => ({
      hw: name,
      ...homework,
      deadlines: [
        ...deadlines.map((date) => wireDate(date)),
        ...(late ? [wireDate(late, catalogText("course.late", lang))] : []),
      ],
      lastIsLate: late ? true : undefined,
    })),
    exams: exams.map(({ date, ...exam }) => ({ ...exam, date: date && wireDate(date) })),
  };
}
