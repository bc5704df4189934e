import { plain, type Html, type Language, type Phrase } from "labsite/section";
import { readWhen } from "../dates/read-when";
import { readWeeklyTime, type WeeklyTime } from "../dates/weekly-time";
import type { When } from "../dates/when";
import { writeDay } from "../dates/write-day";
import type { ClassKind, OwnCourseReply, Staff } from "./own-reply";

export interface ShownWhen extends When {
  /** The date in words. */
  day: string;
}

/** A day, or a text that names none, such as "to be announced". */
export interface CourseDate {
  when?: ShownWhen;
  text?: Phrase;
}

type Item<Key extends "timetable" | "homeworks" | "exams"> = OwnCourseReply[Key][number];

export type Row = Omit<Item<"timetable">, "lecturer" | "date"> & { lecturers: string[]; date: CourseDate };

export interface Course extends Omit<
  OwnCourseReply,
  "lecturers" | "schedule" | "timetable" | "homeworks" | "exams" | "previous_years"
> {
  staff: Staff;
  schedule: Record<ClassKind, { time: Phrase; place?: Phrase; weekly: WeeklyTime }[]>;
  timetable: Row[];
  homeworks: (Omit<Item<"homeworks">, "deadlines"> & { deadlines: CourseDate[] })[];
  exams: (Omit<Item<"exams">, "date"> & { date?: CourseDate })[];
  previousYears: Html[];
}

/**
 * Gives the reply's fields their proper names, reads its dates in `languages` and writes them in `lang`.
 * A course that lists no lecturer gets its timetable's.
 */
export function courseOf(reply: OwnCourseReply, lang: Language, languages: Language[]): Course {
  const { lecturers, schedule, previous_years: previousYears, ...same } = reply;
  const dateOf = (text: Phrase): CourseDate => {
    const when = readWhen(text, languages);
    return when ? { when: { ...when, day: writeDay(when.date, lang) } } : { text };
  };
  const classesOf = (classes: typeof schedule.lab): Course["schedule"]["lab"] =>
    classes.map((each) => ({ ...each, weekly: readWeeklyTime(plain(each.time), languages) }));

  const timetable = reply.timetable.map(({ lecturer = [], date, ...row }) => ({
    ...row,
    date: dateOf(date),
    lecturers: [lecturer].flat(),
  }));
  const gathered = lecturers.length > 0 ? [] : [...new Set(timetable.flatMap((row) => row.lecturers))];
  return {
    ...same,
    staff: reply.staff ?? { members: gathered, guests: lecturers },
    schedule: {
      lecture: classesOf(schedule.lecture),
      practice: classesOf(schedule.practise),
      lab: classesOf(schedule.lab),
    },
    timetable,
    homeworks: reply.homeworks.map((homework) => ({
      ...homework,
      deadlines: homework.deadlines.map(dateOf),
    })),
    exams: reply.exams.map(({ date, ...exam }) => ({ ...exam, date: date ? dateOf(date) : undefined })),
    previousYears,
  };
}
