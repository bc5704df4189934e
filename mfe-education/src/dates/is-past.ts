import type { Phrase } from "labsite/section";
import { readWhen } from "./read-when";

/** A day is past 24 hours after it began, that is, from the next day on. An unreadable one never is. */
export function isPast(written: Phrase | undefined, today: string): boolean {
  const when = readWhen(written);
  return when !== null && when.date < today;
}
