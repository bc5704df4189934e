import {
  inLanguage,
  plain,
  readLocalDate,
  siteLanguages,
  standardTimes,
  type Localized,
  type Parsed,
  type Phrase,
  type Report,
} from "labsite/content";
import { CLASS_KINDS } from "../api/own-reply";
import { EARLIEST_PLAIN_TIME, type WrittenTime } from "../dates/hours";
import { readWeekday, weekdayName, weekdayOf } from "../dates/weekday";
import type { CourseFile } from "./course-schema";
import { readWrittenDate, readWrittenWeekly } from "./read-written";

interface Fault {
  level: "error" | "warning";
  cause: string;
  remedy: string;
}

interface Field {
  written: Localized<Phrase> | undefined;
  path: (string | number)[];
}

const ZONE_NAME = /^\(?(AoE|[CEW]ES?T|[CEMP][SD]?T|[BIJK]ST|AE[SD]T|UTC|GMT)\b/;

function warning(cause: string, remedy: string): Fault {
  return { level: "warning", cause, remedy };
}

function timeFault(text: string, { start, note, timeUnread }: WrittenTime): Fault | undefined {
  if (timeUnread)
    return warning(
      `The time in "${text}" cannot be read, so the calendar shows the whole day`,
      "Write the local time right after the day, with no zone, such as 10:15 or 10:15-12:00.",
    );
  if (!start) return undefined;
  const zone = ZONE_NAME.exec(note)?.[1];
  if (zone)
    return warning(
      `"${zone}" in "${text}" is ignored: the calendar has ${start} in the site's time zone`,
      "Write the local time, with no zone.",
    );
  if (/\d:\d\d/.test(note))
    return warning(
      `"${text}" has a second time, which is not in the calendar`,
      "Give each time an item of its own, or write a span such as 10:15-12:00.",
    );
  if (start < EARLIEST_PLAIN_TIME && !/[\sT(]0\d?[:.h]\d|\d\s*a\.?m\b/i.test(standardTimes(text)))
    return warning(
      `"${text}" is in the calendar at ${start}, in the early morning`,
      `Use the 24-hour clock or add "pm". If the morning is right, write ${start}.`,
    );
  return undefined;
}

/** An ambiguous date stops the release. Other text, such as "to be announced", is shown as written. */
function dateFault(text: string): Fault | undefined {
  if (readLocalDate(text).kind === "ambiguous")
    return {
      level: "error",
      cause: `"${text}" is ambiguous: day and month could be either way round`,
      remedy: "Write it as YYYY-MM-DD.",
    };
  const when = readWrittenDate(text);
  if (!when)
    return warning(
      `"${text}" cannot be read as one day, so it is never past and is not in the calendar`,
      "Write it as YYYY-MM-DD once the day is known.",
    );
  const day = readWeekday(when.note, siteLanguages());
  // A Latin letter or two is more likely a building than a weekday.
  if (day && !/^\p{sc=Latin}{1,2}$/u.test(day.word) && day.weekday !== weekdayOf(when.date)) {
    const real = weekdayName(weekdayOf(when.date), "en");
    return warning(`${when.date} is a ${real}, not "${day.word}"`, "Correct the date or the weekday.");
  }
  return timeFault(text, when);
}

function weeklyFault(text: string): Fault | undefined {
  const weekly = readWrittenWeekly(text);
  if (weekly.weekday !== undefined || !weekly.timeUnread) return timeFault(text, weekly);
  return warning(
    `The weekday in "${text}" cannot be read, so the timetable's rows get no time or room from it`,
    'Start with the weekday in one of the site\'s languages, such as "Monday 10:15-12:00".',
  );
}

function datesIn({ timetable, homeworks, exams }: CourseFile): Field[] {
  return [
    ...timetable.map(({ date }, row) => ({ written: date, path: ["timetable", row, "date"] })),
    ...homeworks.flatMap(({ deadlines, late_deadline: late }, row) => [
      ...deadlines.map((written, index) => ({ written, path: ["homeworks", row, "deadlines", index] })),
      { written: late, path: ["homeworks", row, "late_deadline"] },
    ]),
    ...exams.map(({ date }, row) => ({ written: date, path: ["exams", row, "date"] })),
  ];
}

function weeklyTimesIn({ schedule }: CourseFile): Field[] {
  return CLASS_KINDS.flatMap((kind) =>
    (schedule?.[kind] ?? []).map(({ time }, row) => ({
      written: time,
      path: ["schedule", kind, row, "time"],
    })),
  );
}

function textsOf({ written }: Field): string[] {
  return written ? [...new Set(siteLanguages().map((lang) => plain(inLanguage(written, lang))))] : [];
}

/** Reports each date and time that the page or the calendar would leave out or could get wrong. */
export function checkDates({ value, at }: Parsed<CourseFile>, report: Report): void {
  function check(field: Field, faultIn: (text: string) => Fault | undefined): void {
    const faults = textsOf(field).flatMap((text) => faultIn(text) ?? []);
    const fault = faults.find(({ level }) => level === "error") ?? faults[0];
    if (fault) report[fault.level](at(...field.path), fault.cause, fault.remedy);
  }
  for (const field of weeklyTimesIn(value)) check(field, weeklyFault);
  for (const field of datesIn(value)) check(field, dateFault);
}

/** The key path of the first time of day that the course's calendar can take. */
export function firstTimeIn(course: CourseFile): Field["path"] | undefined {
  const weekly = course.timetable.length > 0 ? weeklyTimesIn(course) : [];
  const timed =
    weekly.find((field) => textsOf(field).some((text) => readWrittenWeekly(text).start)) ??
    datesIn(course).find((field) => textsOf(field).some((text) => readWrittenDate(text)?.start));
  return timed?.path;
}
