import { standardTimes } from "labsite/content";

export const MINUTES_PER_DAY = 24 * 60;

/** Minutes since midnight for `9:00`, `09.00`, `9`, `2:15 pm` or a form of the site's languages; else null. */
export function readClockTime(text: string): number | null {
  const found = /^([01]?\d|2[0-3])(?:[:.]([0-5]\d))?(?: ?([ap])\.?m\.?)?$/i.exec(standardTimes(text));
  if (!found) return null;
  const [, hour, minute = 0, half] = found;
  if (half && Number(hour) > 12) return null;
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hour);
  return hours * 60 + Number(minute);
}

/** `HH:MM` */
export function clockTime(minutes: number): string {
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");
}
