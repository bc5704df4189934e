import {
  catalogText,
  inLanguage,
  plain,
  readDate,
  type Language,
  type Phrase,
  type PublishContext,
} from "labsite/content";
import type { Course, OwnCourseReply } from "../api/course";
import { coursePath, type CourseAddress } from "../api/course-address";
import { writeHours } from "../dates/hours";
import { readWeeklyTime } from "../dates/weekly-time";
import { whenOf } from "../dates/when";
import type { CourseFile } from "./course-schema";
import { lecturersOf } from "./lecturers-of";

function reworded(phrase: Phrase, parts: string[]): Phrase {
  const text = parts.filter(Boolean).join(" ");
  return typeof phrase === "string" ? text : { ...phrase, text };
}

/** However a date was typed, the API gives it as `2027.02.08. 10:15`. */
function wireDate(written: Phrase, suffix = ""): Phrase {
  const when = whenOf(readDate(plain(written)));
  const parts = when ? [`${when.date.replaceAll("-", ".")}.`, writeHours(when), when.note] : [plain(written)];
  return reworded(written, [...parts, suffix]);
}

/** A weekday is written once, in either language. */
function wireClasses(classes: Course["schedule"]["lab"] = [], lang: Language): Course["schedule"]["lab"] {
  return classes.map(({ time, place }) => {
    const weekly = readWeeklyTime(plain(time));
    if (weekly.weekday === undefined || !weekly.start) return { time, place };
    const day = catalogText("date.weekdays", lang).split(" ")[weekly.weekday] ?? "";
    return { time: [day, writeHours(weekly), weekly.note].filter(Boolean).join(" "), place };
  });
}

/** A course as the API gives it. One that is taught in English has an English page in both languages. */
export function replyOf(
  file: CourseFile,
  address: CourseAddress,
  pageLang: Language,
  lookup: PublishContext["lookup"],
): OwnCourseReply {
  const lang = file.lang === "en" ? "en" : pageLang;
  const { lecturers, guests, schedule, timetable, homeworks, exams, ...same } = inLanguage(file, lang);
  return {
    ...same,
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
