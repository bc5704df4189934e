/** Each is `HH:MM`. */
export interface Hours {
  start?: string;
  end?: string;
}

const CLOCK = String.raw`([01]?\d|2[0-3])[:.]([0-5]\d)(?::00)?(?!\d)(?:\s*([ap])\.?m\b\.?)?`;
const HOURS = new RegExp(String.raw`^${CLOCK}(?:\s*[-–—]\s*${CLOCK})?`, "i");

function clockTime(hour: string, minute: string, half: string | undefined): string {
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hour);
  return `${String(hours).padStart(2, "0")}:${minute}`;
}

/** Reads the time, or span of time, that starts a text: `8:15`, `10.15-12.00`, `2:15-4:00 pm`. */
export function readHours(text: string): { hours: Hours; rest: string } {
  const [whole, hour, minute, half, endHour, endMinute, endHalf] = HOURS.exec(text) ?? [];
  if (!whole || !hour || !minute) return { hours: {}, rest: text };
  const rest = text.slice(whole.length).trim();
  if (!endHour || !endMinute) return { hours: { start: clockTime(hour, minute, half) }, rest };

  const end = clockTime(endHour, endMinute, endHalf);
  const inSameHalf = clockTime(hour, minute, half ?? endHalf);
  return { hours: { start: inSameHalf < end ? inSameHalf : clockTime(hour, minute, half), end }, rest };
}

export function writeHours({ start, end }: Hours): string {
  return [start, end].filter(Boolean).join("–");
}
