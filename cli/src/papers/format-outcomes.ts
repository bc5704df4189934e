import type { Outcome } from "labsite/content";

/** Control characters could move a terminal's cursor, and bidirectional ones reorder its line. */
const printable = (text: string): string => text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, "\uFFFD");

/** A line for each outcome. A remedy that several in a row share is printed once, after the last. */
export function formatOutcomes(outcomes: Outcome[]): string[] {
  return outcomes.flatMap(({ kind, subject, text, remedy }, index) => [
    printable(`${kind.padEnd(7)} ${subject}: ${text}`),
    ...(remedy && remedy !== outcomes[index + 1]?.remedy ? [printable(`        ${remedy}`)] : []),
  ]);
}
