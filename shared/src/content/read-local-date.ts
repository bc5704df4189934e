import { ENGLISH } from "../section/language";
import { readDate, type ReadDate } from "../section/read-date";
import { calendarWords, meaningsOf, partsIn, perSite, wordsOf } from "./calendar-words";
import { latinDigits } from "./latin-digits";
import { siteLanguages } from "./publishing";

const YEAR_LAST = /^(\d{1,2})\s*([-./])\s*(\d{1,2})\s*[-./]\s*(\d{4})(?!\d)\.?(.*)$/s;
const EAST_ASIAN = /^(\d{4})\s*[年년]\s*(\d{1,2})\s*[月월]\s*(\d{1,2})\s*[日일号]/;
const WITH_MONTH_NAME = [
  /^(?<day>\d{1,2})(?<month>\D{1,30})(?<year>\d{4})(?!\d)\.?(?<rest>.*)$/s,
  /^(?<month>\D{1,30})(?<day>\d{1,2})(?<between>\D{1,6})(?<year>\d{4})(?!\d)\.?(?<rest>.*)$/s,
  /^(?<year>\d{4})(?<month>\D{1,30})(?<day>\d{1,2})(?![\d:])\.?(?<rest>.*)$/s,
];

/** How those of the site's languages that put the year last write a date in numbers. */
const dayOrders = perSite(() =>
  siteLanguages().flatMap((lang) => {
    // Without a region, English may be British or American.
    if (lang === ENGLISH) return [true, false].map((dayFirst) => ({ dayFirst, dotted: false }));
    const parts = partsIn(lang, { day: "numeric", month: "numeric", year: "numeric" })(0);
    const first = parts.find(({ type }) => type !== "literal")?.type;
    const dotted = parts.some(({ value }) => value.includes("."));
    return first === "year" ? [] : [{ dayFirst: first === "day", dotted }];
  }),
);

function inDayOrder(text: string): ReadDate {
  const [, first, separator, second, year, rest] = YEAR_LAST.exec(text) ?? [];
  const dotted = dayOrders().filter((order) => order.dotted && separator === ".");
  const [order, ...others] = dotted.length > 0 ? dotted : dayOrders();
  if (!year || !order || others.some(({ dayFirst }) => dayFirst !== order.dayFirst))
    return { kind: "ambiguous" };
  return readDate(`${year}-${order.dayFirst ? `${second}-${first}` : `${first}-${second}`} ${rest}`);
}

function withMonthName(text: string): ReadDate {
  const { months, fillers } = calendarWords();
  const ownWords = (part: string): string[] => wordsOf(part).filter((word) => !fillers.includes(word));
  for (const pattern of WITH_MONTH_NAME) {
    const { day, month = "", between = "", year, rest = "" } = pattern.exec(text)?.groups ?? {};
    if (!year || ownWords(between).length > 0) continue;
    const words = ownWords(month);
    // Hebrew joins its "of" to the month.
    const unjoined = fillers.includes(words[0]?.[0] ?? "") ? [words.join(" ").slice(1)] : [];
    const named = meaningsOf(words, months);
    const [index, another] = named.length > 0 ? named : meaningsOf(unjoined, months);
    if (another !== undefined) return { kind: "ambiguous" };
    // Russian and others end a date with a short word for "year".
    const after = rest.replace(/^\s*\p{L}\.(?!\S)/u, (word) => (ownWords(word).length > 0 ? word : ""));
    if (index !== undefined) return readDate(`${year}-${index + 1}-${day} ${after}`);
  }
  return { kind: "unreadable" };
}

function fromTheStart(text: string): ReadDate {
  const read = readDate(text.replace(EAST_ASIAN, "$1-$2-$3 "));
  if (read.kind === "date") return read;
  return read.kind === "ambiguous" ? inDayOrder(text) : withMonthName(text);
}

function weekdaysNamed(text: string): number[] {
  return /\d/.test(text) ? [] : meaningsOf(wordsOf(text), calendarWords().weekdays);
}

/** Whether the text is only the name of that date's weekday. */
export function namesWeekdayOf(date: string, text: string): boolean {
  return weekdaysNamed(text).includes(new Date(date).getUTCDay());
}

/**
 * Like `readDate`, and also as the site's languages write a date: `8 Feb 2027`, `Montag, 8. Februar 2027`,
 * `2027年2月8日`, and `08.02.2027` if they agree on its order. A leading weekday that is wrong moves to `rest`.
 */
export function readLocalDate(written: string): ReadDate {
  const text = latinDigits(written).trim();
  const whole = fromTheStart(text);
  if (whole.kind !== "unreadable") return whole;

  for (const pattern of [/^(\D{1,30})(\d.*)$/s, /^(\S{1,30})\s(.*)$/s]) {
    const [, weekday = "", after = ""] = pattern.exec(text) ?? [];
    const read = weekdaysNamed(weekday).length > 0 ? fromTheStart(after.trim()) : whole;
    if (read.kind === "ambiguous") return read;
    if (read.kind !== "date") continue;
    return namesWeekdayOf(read.date, weekday)
      ? read
      : { ...read, rest: `${weekday.trim().replace(/,$/, "")} ${read.rest}`.trim() };
  }
  return whole;
}
