/** The words of dates in the site's languages and in English, as `Intl` writes them. */
import { ENGLISH, foldText } from "../section/language";
import { siteLanguages } from "./publishing";

const SHORTEST_PREFIX = 3;
/** English and French ordinals, which `Intl` never writes but people do. */
const ORDINAL_WORDS = ["st", "nd", "rd", "th", "of", "er"];

/** `index` counts months from January and weekdays from Sunday, as `Date` does. */
interface Name {
  index: number;
  name: string;
}

interface CalendarWords {
  months: Name[];
  weekdays: Name[];
  /** The other words of a long date, such as the "de" of "8 de febrero de 2027". */
  fillers: string[];
}

export function readingLanguages(): string[] {
  return [...new Set([...siteLanguages(), ENGLISH])];
}

/** Works out a value once for each list of languages. */
export function perSite<Value>(work: () => Value): () => Value {
  let last: { key: string; value: Value } | undefined;
  return () => {
    const key = siteLanguages().join();
    if (last?.key !== key) last = { key, value: work() };
    return last.value;
  };
}

/** Gives a function from a time in UTC to its parts in that language. */
export function partsIn(
  lang: string,
  options: Intl.DateTimeFormatOptions,
): (time: number) => Intl.DateTimeFormatPart[] {
  const fixed = { timeZone: "UTC", calendar: "gregory", numberingSystem: "latn" };
  const format = new Intl.DateTimeFormat(lang, { ...options, ...fixed });
  return (time) => format.formatToParts(time);
}

export function wordsOf(text: string): string[] {
  return foldText(text).match(/\p{L}+/gu) ?? [];
}

function namesOf(unit: "month" | "weekday", times: number[]): Name[] {
  // Beside a day, a month's name takes another grammatical case in many languages.
  const formats = ["long", "short"].flatMap((length) => [
    { [unit]: length },
    { [unit]: length, day: "numeric" as const },
  ]);
  return readingLanguages().flatMap((lang) =>
    formats.flatMap((options) =>
      times.map(partsIn(lang, options)).flatMap((parts, index) => {
        const name = wordsOf(parts.find(({ type }) => type === unit)?.value ?? "").join(" ");
        return name ? [{ index, name }] : [];
      }),
    ),
  );
}

export const calendarWords = perSite((): CalendarWords => {
  const months = Array.from({ length: 12 }, (_, month) => Date.UTC(2023, month, 1));
  const literals = readingLanguages()
    .flatMap((lang) => months.flatMap(partsIn(lang, { dateStyle: "long" })))
    .flatMap(({ type, value }) => (type === "literal" ? wordsOf(value) : []));
  // 1 January 2023 was a Sunday.
  const week = Array.from({ length: 7 }, (_, day) => Date.UTC(2023, 0, 1 + day));
  return {
    months: namesOf("month", months),
    weekdays: namesOf("weekday", week),
    fillers: [...new Set([...literals, ...ORDINAL_WORDS])],
  };
});

/** Each month or weekday that the words could name, in full or cut short. */
export function meaningsOf(words: string[], names: Name[]): number[] {
  const written = words.join(" ");
  const exact = names.filter(({ name }) => name === written);
  const begun = names.filter(({ name }) => written.length >= SHORTEST_PREFIX && name.startsWith(written));
  return [...new Set((exact.length > 0 ? exact : begun).map(({ index }) => index))];
}
