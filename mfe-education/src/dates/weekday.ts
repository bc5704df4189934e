/** Content may name a weekday in any of these languages. */
const LOCALES = ["hu", "en"];
const SHORTEST_PREFIX = 3;

/** Weekdays count from Sunday, as in `Date`. 1 January 2023 was one. */
const NAMES = LOCALES.flatMap((locale) =>
  (["long", "short"] as const).flatMap((length) => {
    const format = new Intl.DateTimeFormat(locale, { weekday: length, timeZone: "UTC" });
    return [0, 1, 2, 3, 4, 5, 6].map((weekday) => ({
      weekday,
      name: format.format(Date.UTC(2023, 0, 1 + weekday)),
      isLong: length === "long",
    }));
  }),
);

const ignoringCaseAndAccents = new Intl.Collator("en", { sensitivity: "base" });

/** Reads the weekday that starts a text: in full, cut short ("Tues") or with an ending ("hétfőn"). */
export function readWeekday(text: string): { weekday: number; word: string; rest: string } | null {
  const [whole = "", bracketed, bare] = /^(?:\((\p{L}+)\.?\)|(\p{L}+))[\s,.:]*/u.exec(text) ?? [];
  const word = bracketed ?? bare ?? "";
  const found = NAMES.find(({ name, isLong }) => {
    const length = isLong && word.length >= SHORTEST_PREFIX ? Math.min(word.length, name.length) : Infinity;
    return ignoringCaseAndAccents.compare(word.slice(0, length), name.slice(0, length)) === 0;
  });
  return found ? { weekday: found.weekday, word, rest: text.slice(whole.length) } : null;
}

export function weekdayOf(date: string): number {
  return new Date(date).getUTCDay();
}
