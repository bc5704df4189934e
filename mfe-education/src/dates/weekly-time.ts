import { readTime, type WrittenTime } from "./hours";
import { readWeekday } from "./weekday";

export interface WeeklyTime extends WrittenTime {
  /** Absent when the text starts with no known weekday. */
  weekday?: number;
}

/** Reads "Monday 10:15-12:00" or "Mon 10-12", in any of the languages. */
export function readWeeklyTime(text: string, languages: readonly string[]): WeeklyTime {
  const day = readWeekday(text, languages);
  if (day) return { weekday: day.weekday, ...readTime(day.rest) };
  const { start, timeUnread } = readTime(text);
  return { note: text, timeUnread: start !== undefined || timeUnread };
}
