/** Each is `HH:MM`. */
export interface Hours {
  start?: string;
  end?: string;
}

const CLOCK = String.raw`([01]?\d|2[0-3])[:.]([0-5]\d)(?::00)?(?!\d)(?:\s*([ap])\.?m\b\.?)?`;
const HOURS = new RegExp(String.raw`^${CLOCK}(?:\s*[-–—]\s*${CLOCK})?`, "i");
const ZONE = /^(\.\d|[-+]\d|(Z|UTC|GMT)\b)/;

function clockTime(hour: string, minute: string, half: string | undefined): string {
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hour);
  return `${String(hours).padStart(2, "0")}:${minute}`;
}

/**
 * Reads the time, or span of time, that starts a text: `8:15`, `10.15-12.00`, `2:15-4:00 pm`. One with a
 * zone is left unread, as is a span that runs backwards, which is how `14:30-05:00` would come out.
 */
export function readHours(text: string): { hours: Hours; rest: string } {
  const unread = { hours: {}, rest: text };
  const [whole = "", hour, minute, half, endHour, endMinute, endHalf] = HOURS.exec(text) ?? [];
  const rest = text.slice(whole.length).trim();
  if (!hour || !minute || ZONE.test(rest)) return unread;
  const asWritten = clockTime(hour, minute, half);
  if (!endHour || !endMinute) return { hours: { start: asWritten }, rest };

  const end = clockTime(endHour, endMinute, endHalf);
  const start = [clockTime(hour, minute, half ?? endHalf), asWritten].find((time) => time < end);
  return start ? { hours: { start, end }, rest } : unread;
}

export function writeHours({ start, end }: Hours): string {
  return [start, end].filter(Boolean).join("–");
}
