import type { ReadDate } from "labsite/section";
import { readHours, type Hours } from "./hours";

export interface When extends Hours {
  /** `YYYY-MM-DD` */
  date: string;
  /** What else was written, such as "(late)". */
  note: string;
}

const RANGE_OF_DAYS = /^[-–]\s*\d+(?![\d:])/;

/** A date with its optional time and note. A range of days names no one day, so it gives null. */
export function whenOf(read: ReadDate): When | null {
  if (read.kind !== "date" || RANGE_OF_DAYS.test(read.rest)) return null;
  const { hours, rest } = readHours(read.rest.replace(/^[-–,]\s*/, ""));
  return { date: read.date, ...hours, note: rest };
}
