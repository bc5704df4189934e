import { readHours, type Hours } from "./hours";

/** Without accents, from Sunday, as `Date` counts them. */
const DAY_NAMES = [
  ["vasarnap", "hetfo", "kedd", "szerda", "csutortok", "pentek", "szombat"],
  ["sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday"],
  ["sun", "mon", "tue", "wed", "thu", "fri", "sat"],
];

export interface WeeklyTime extends Hours {
  weekday: number;
  /** What else was written, such as "(odd weeks)". */
  note: string;
}

/** Reads "Monday 10:15-12:00" or "hétfő 10:15". The caller gives the way to drop case and accents. */
export function readWeeklyTime(text: string, fold: (text: string) => string): WeeklyTime | null {
  const [whole = "", word = ""] = /^(\p{L}+)[\s,.:]*/u.exec(text) ?? [];
  const weekday = Math.max(...DAY_NAMES.map((names) => names.indexOf(fold(word))));
  if (weekday < 0) return null;
  const { hours, rest } = readHours(text.slice(whole.length));
  return { weekday, ...hours, note: rest };
}

export function weekdayOf(date: string): number {
  return new Date(date).getUTCDay();
}
