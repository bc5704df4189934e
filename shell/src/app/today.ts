const formats = new Map<string, Intl.DateTimeFormat>();

/** `YYYY-MM-DD` at that moment in the time zone. */
export function todayIn(timeZone: string, now: Date = new Date()): string {
  // Making a format is slow, and this runs on each request. Swedish dates are ISO dates.
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat("sv", { timeZone });
  formats.set(timeZone, format);
  return format.format(now);
}
