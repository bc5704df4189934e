import { stringify } from "csv-stringify/sync";

/** Excel would show 012345 as 12345, and 12E345 or a number of 12 digits as a power of ten. */
const SPOILT_AS_NUMBER = /^(0\d+|\d{12,}|\d+E\d+)$/i;

/** A cell that a spreadsheet would run as a formula, or spoil as a number, gets an apostrophe in front. */
export function toCsv(rows: (string | number)[][], { semicolons }: { semicolons?: boolean }): string {
  const csv = stringify(rows, {
    delimiter: semicolons ? ";" : ",",
    escape_formulas: true,
    quoted_match: /[,;]/,
    cast: { string: (cell) => (SPOILT_AS_NUMBER.test(cell) ? `'${cell}` : cell) },
  });
  // Excel needs the byte-order mark to read accents; without any, it would only trouble scripts.
  return /\P{ASCII}/u.test(csv) ? `\uFEFF${csv}` : csv;
}
