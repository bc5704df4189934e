import type { ReadDate } from "labsite/section";
import { readTime, type WrittenTime } from "./hours";
import { readWeekday, weekdayOf } from "./weekday";

export interface When extends WrittenTime {
  /** `YYYY-MM-DD` */
  date: string;
}

const RANGE_OF_DAYS = /^[-–]\s*\d+(?![\d:])/;

/** A date with its optional weekday, time and note. A range of days names no one day, so it gives null. */
export function whenOf(read: ReadDate, languages: readonly string[]): When | null {
  if (read.kind !== "date" || RANGE_OF_DAYS.test(read.rest)) return null;
  const { date } = read;
  const text = read.rest.replace(/^[-–,]\s*/, "");
  const day = readWeekday(text, languages);
  const time = readTime(day?.weekday === weekdayOf(date) ? day.rest : text);
  return { date, ...time, note: time.start ? time.note : text };
}
