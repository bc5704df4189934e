import { HUNGARIAN_TIME_WORDS } from "./hungarian-time-words";

/** Each is `HH:MM`. */
export interface Hours {
  start?: string;
  end?: string;
}

export interface WrittenTime extends Hours {
  /** What else was written, such as "(odd weeks)". */
  note: string;
  /** The note seems to give a time that could not be read, so no other time may be assumed. */
  timeUnread?: boolean;
}

const CLOCK = String.raw`([01]?\d|2[0-3])(?:[:.h]([0-5]\d)(?::[0-5]\d)?)?(?!\d)(?:\s*([ap])\.?m\b\.?)?`;
const HOURS = new RegExp(String.raw`^${CLOCK}(?:\s*(?:[-–—]|to)\s*${CLOCK})?`, "i");
const ZONE = /^(\.\d|[-+]\d|(Z|UTC|GMT)\b)/;
/** An earlier hour, written without am or pm, may mean the afternoon. */
export const EARLIEST_PLAIN_TIME = "07:00";

const SIGNS_OF_A_TIME = [
  /^\d{1,4}\b(?!\.)/,
  /(^|[^\p{L}\d.-])(\d\d?[:.h]\d\d(?!\.?\d)|([7-9]|[12]\d)\s*[-–]\s*\d\d?(?![\d.]))/u,
  /\d[\s-]*([ap]\.?m\b|h\b|o.clock)|\bat \d/i,
  /\b(morning|(after)?noon|evening|midnight)\b/i,
  HUNGARIAN_TIME_WORDS,
];

function clockTime(hour: string, minute = "00", half?: string): string {
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hour);
  return `${String(hours).padStart(2, "0")}:${minute}`;
}

/**
 * Reads the time or span that starts a text: `8:15`, `10.15-12.00`, `14-16`, `2:15-4 pm`. It refuses one
 * with a zone, and a span that runs backwards, which is how `14:30-05:00` would come out.
 */
function leadingTime(text: string): WrittenTime | null {
  const [whole = "", hour, minute, half, endHour, endMinute, endHalf] = HOURS.exec(text) ?? [];
  const note = text.slice(whole.length).trim();
  if (!hour || ZONE.test(note)) return null;
  const asWritten = clockTime(hour, minute, half);
  if (!endHour) return minute || half ? { start: asWritten, note } : null;

  const end = clockTime(endHour, endMinute, endHalf);
  const start = [clockTime(hour, minute, half ?? endHalf), asWritten].find((time) => time < end);
  // Bare numbers may count something else, as in "10-12 students".
  const isClear = endMinute || endHalf || (asWritten >= EARLIEST_PLAIN_TIME && /^($|[,;(])/.test(note));
  return start && isClear ? { start, end, note } : null;
}

/** Reads a time that stands alone between commas or brackets, as in "(online, 18:00)". */
function timeInNote(text: string): WrittenTime | null {
  const [, before = "", piece = "", after = ""] = /^(.*?[(,;]\s*)(\d\d?:[^(),;]*)(.*)$/s.exec(text) ?? [];
  const time = leadingTime(piece);
  if (!time || time.note) return null;
  const note = (before + after).replace(/(\()[,;]\s*|[,;]\s*(?=[,;)]|$)|\(\)/g, "$1").trim();
  return { ...time, note };
}

/** Reads what follows a date or a weekday. */
export function readTime(text: string): WrittenTime {
  const time = leadingTime(text) ?? timeInNote(text);
  if (time) return time;
  return SIGNS_OF_A_TIME.some((sign) => sign.test(text)) ? { note: text, timeUnread: true } : { note: text };
}

export function writeHours({ start, end }: Hours): string {
  return [start, end].filter(Boolean).join("–");
}
