import { UserError } from "@labsite/renderer";

const WRITTEN = /^(\d{4})[-/](\d{4}|\d{2})[-/.\s]+(1|2|I|II)\.?$/i;

function spell(firstYear: number, half: number): string {
  return `${firstYear}-${String(firstYear + 1).slice(2)}-${half}`;
}

/** The first half runs from September to January, exams included; the second from February to August. */
export function semesterOn(day: string): string {
  const [year, month] = [Number(day.slice(0, 4)), Number(day.slice(5, 7))];
  return month >= 9 ? spell(year, 1) : spell(year - 1, month === 1 ? 1 : 2);
}

/** Takes `2026-27-2`, `2026/27/2` or `2026/2027 II`, and gives the first, which sorts by time. */
export function readSemester(written: string): string {
  const [, first, second, half = ""] = WRITTEN.exec(written.trim()) ?? [];
  if (!second || !String(Number(first) + 1).endsWith(second)) {
    throw new UserError(
      `"${written}" is not a semester.`,
      "Write it like 2026-27-1 (fall) or 2026-27-2 (spring).",
    );
  }
  return spell(Number(first), /^(1|I)$/i.test(half) ? 1 : 2);
}
