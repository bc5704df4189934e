import type { When } from "./when";

/** A day is past 24 hours after it began, that is, from the next day on. An unreadable one never is. */
export function isPast(when: When | null | undefined, today: string): boolean {
  return when ? when.date < today : false;
}
