import { UserError } from "@labsite/renderer";
import type { AcademicYear } from "../bonus/read-records";

const WRITTEN = /^(\d{4})[-/](\d{4}|\d{2})[-/.\s]+([1-9]\d?|I{1,3}|IV)\.?$/i;
const ROMAN = ["I", "II", "III", "IV"];

/** One semester of one year. `first` and `last` are its months, as {@link monthOf} counts them. */
export interface Semester {
  name: string;
  number: number;
  first: number;
  last: number;
}

function spell(firstYear: number, number: number): string {
  return `${firstYear}-${String(firstYear + 1).slice(2)}-${number}`;
}

/** Takes `2026-27-2`, `2026/27/2` or `2026/2027 II`, and gives the first. */
export function readSemester(written: string): string {
  const [, first, second, number = ""] = WRITTEN.exec(written.trim()) ?? [];
  if (!second || !String(Number(first) + 1).endsWith(second)) {
    throw new UserError(
      `"${written}" is not a semester.`,
      "Write the academic year and the semester's number, like 2026-27-2.",
    );
  }
  return spell(Number(first), Number(number) || ROMAN.indexOf(number.toUpperCase()) + 1);
}

/** Counts months from year 0, so that they compare across a new year. `day` starts with `YYYY-MM`. */
export function monthOf(day: string): number {
  return Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7));
}

export function includes({ first, last }: Semester, day: string): boolean {
  return first <= monthOf(day) && monthOf(day) <= last;
}

function semestersOf(year: AcademicYear, firstYear: number): Semester[] {
  const [yearBegins = 1] = year[1].months;
  return Object.entries(year).map(([number, { months }]) => {
    const [begins = 1, ends = begins] = [months[0], months.at(-1)];
    const first = (begins < yearBegins ? firstYear + 1 : firstYear) * 12 + begins;
    const last = first + ((ends - begins + 12) % 12);
    return { name: spell(firstYear, Number(number)), number: Number(number), first, last };
  });
}

/** In order of time, from more than a year before the day to more than a year after it. */
export function semestersAround(year: AcademicYear, day: string): Semester[] {
  return [-2, -1, 0, 1]
    .flatMap((offset) => semestersOf(year, Number(day.slice(0, 4)) + offset))
    .sort((a, b) => a.first - b.first);
}

/** `name` is as {@link readSemester} gives it. Undefined if the year has no semester of that number. */
export function findSemester(year: AcademicYear, name: string): Semester | undefined {
  return semestersOf(year, Number(name.slice(0, 4))).find((semester) => semester.name === name);
}

export function noSuchSemester(year: AcademicYear, name: string): UserError {
  return new UserError(`"${name}" is not a semester.`, `End it in ${Object.keys(year).join(" or ")}.`);
}
