export type ReadDate =
  | { kind: "date"; /** `YYYY-MM-DD` */ date: string; /** What follows it, such as a time. */ rest: string }
  | { kind: "ambiguous" | "unreadable" };

const YEAR_FIRST = /^(\d{4})\s*[-./]\s*(\d{1,2})\s*[-./]\s*(\d{1,2})(?!\d)(?:\.|T(?=\d))?(.*)$/s;
const YEAR_LAST = /^(\d{1,2})\s*[-./]\s*(\d{1,2})\s*[-./]\s*(\d{4}|\d{2})(?!\d)\.?(.*)$/s;

function realDate(year: number, month: number, day: number, rest: string): ReadDate {
  const date = new Date(Date.UTC(year, month - 1, day));
  if (date.getUTCMonth() !== month - 1) return { kind: "unreadable" };
  return { kind: "date", date: date.toISOString().slice(0, 10), rest: rest.trim() };
}

/** Reads the date that starts a text: `2027-02-08`, `2027.02.08.`, `2027. 2. 8.`, `25/03/2027`. */
export function readDate(text: string): ReadDate {
  const yearFirst = YEAR_FIRST.exec(text.trim());
  if (yearFirst)
    return realDate(Number(yearFirst[1]), Number(yearFirst[2]), Number(yearFirst[3]), yearFirst[4] ?? "");

  const yearLast = YEAR_LAST.exec(text.trim());
  if (!yearLast) return { kind: "unreadable" };
  const [first, second, year] = [Number(yearLast[1]), Number(yearLast[2]), Number(yearLast[3])];
  if (year < 100 || (first <= 12 && second <= 12 && first !== second)) return { kind: "ambiguous" };
  return realDate(year, Math.min(first, second), Math.max(first, second), yearLast[4] ?? "");
}
