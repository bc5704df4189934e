const SHORTEST_PREFIX = 3;
const WORD = String.raw`[\p{L}\p{M}]+`;
/** The second is for names of two words, such as "segunda-feira". */
const LEADING_WORDS = [WORD, `${WORD}[- ]${WORD}`].map(
  (words) => new RegExp(String.raw`^(?:[(（](${words})\.?[)）]|(${words}))[\s,.:、،]*`, "u"),
);

interface Name {
  weekday: number;
  name: string;
  isLong: boolean;
}

const namesByLanguage = new Map<string, Name[]>();
/** Making one takes far longer than using it. */
const formats = new Map<string, Intl.DateTimeFormat>();

const fold = (text: string): string =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f.]/g, "")
    .toLowerCase();

/** Weekdays count from Sunday, as in `Date`. 1 January 2023 was one. */
export function weekdayName(weekday: number, lang: string, length: "long" | "short" = "long"): string {
  const key = `${lang} ${length}`;
  const format = formats.get(key) ?? new Intl.DateTimeFormat(lang, { weekday: length, timeZone: "UTC" });
  formats.set(key, format);
  return format.format(Date.UTC(2023, 0, 1 + weekday));
}

function namesIn(lang: string): Name[] {
  const names =
    namesByLanguage.get(lang) ??
    [0, 1, 2, 3, 4, 5, 6].flatMap((weekday) => {
      const long = fold(weekdayName(weekday, lang));
      return [
        { weekday, name: long, isLong: true },
        { weekday, name: fold(weekdayName(weekday, lang, "short")), isLong: false },
        // Japanese often leaves out the last character.
        { weekday, name: long.replace(/曜日$/, "曜"), isLong: false },
      ];
    });
  namesByLanguage.set(lang, names);
  return names;
}

/**
 * Reads the weekday that starts a text, in one of the languages or in English: in full, cut short ("Tues")
 * or with an ending ("Tuesdays"). A word that could be two weekdays is none.
 */
export function readWeekday(
  text: string,
  languages: readonly string[],
): { weekday: number; word: string; rest: string } | null {
  if (!text) return null;
  const names = [...languages, "en"].flatMap(namesIn);
  const [one, two] = LEADING_WORDS.map((pattern) => {
    const [whole = "", bracketed, bare] = pattern.exec(text) ?? [];
    const word = bracketed ?? bare ?? "";
    return { word, folded: fold(word), rest: text.slice(whole.length) };
  });
  for (const [start, isLoose] of [
    [two, false],
    [one, false],
    [one, true],
  ] as const) {
    if (!start?.word) continue;
    const { word, folded, rest } = start;
    const fits = ({ name, isLong }: Name): boolean =>
      isLoose
        ? isLong && word.length >= SHORTEST_PREFIX && (name.startsWith(folded) || folded.startsWith(name))
        : name === folded;
    const [weekday, another] = new Set(names.filter(fits).map((name) => name.weekday));
    if (weekday !== undefined) return another === undefined ? { weekday, word, rest } : null;
  }
  return null;
}

export function weekdayOf(date: string): number {
  return new Date(date).getUTCDay();
}
