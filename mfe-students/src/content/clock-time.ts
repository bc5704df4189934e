export const MINUTES_PER_DAY = 24 * 60;

/** Minutes since midnight for `9:00`, `09.00` or `9`; null for anything else. */
export function readClockTime(text: string): number | null {
  const found = /^([01]?\d|2[0-3])(?:[:.]([0-5]\d))?$/.exec(text);
  return found && Number(found[1]) * 60 + Number(found[2] ?? 0);
}

/** `HH:MM` */
export function clockTime(minutes: number): string {
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");
}
