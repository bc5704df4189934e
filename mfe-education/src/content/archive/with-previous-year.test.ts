import fc from "fast-check";
import { parse } from "yaml";
import { withPreviousYear } from "./with-previous-year";

const link = { label: "2026/27/1", path: "/new" };
const NEW = '"[2026/27/1](/new)"';

const LAYOUTS = [
  ["no such key", "icon: key\n", `icon: key\n\nprevious_years:\n  - ${NEW}\n`],
  ["a closing comment", "icon: key\n# end\n", `icon: key\n# end\n\nprevious_years:\n  - ${NEW}\n`],
  ["an empty key", "previous_years: # none\n", `previous_years: # none\n  - ${NEW}\n`],
  [
    "a commented list",
    "previous_years:\n    # the first\n    - old # sic\n",
    `previous_years:\n    - ${NEW}\n    # the first\n    - old # sic\n`,
  ],
  ["an unindented list", "previous_years:\n- old\n", `previous_years:\n- ${NEW}\n- old\n`],
  ["a bracketed list", "previous_years: [old]\n", `previous_years: [${NEW}, old]\n`],
  ["empty brackets", "previous_years: []\n", `previous_years: [${NEW}]\n`],
  ["a single value", "previous_years: a, b # sic\n", `previous_years:\n  - ${NEW}\n  - a, b # sic\n`],
  [
    "a single translated value",
    "previous_years:\n  hu: régi\n  en: old\n",
    `previous_years:\n  - ${NEW}\n  - hu: régi\n    en: old\n`,
  ],
];

test.each(LAYOUTS)("with %s, the link comes first and the rest is untouched", (_, before, after) => {
  const head = "# Ask Noémi first\nname:    'Crypto'   # short\n";
  expect(withPreviousYear(head + before, link)).toBe(head + after);
});

test("however the file was saved, it keeps its comments, line ends and other values", () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...LAYOUTS.map(([, before]) => before)),
      fc.constantFrom("", "\uFEFF", "---\n"),
      fc.constantFrom("", "room: 007\n", "goal: |\n  text\n", "...\n"),
      fc.constantFrom("\n", "\r\n"),
      fc.boolean(),
      (layout, opening, tail, eol, trimmed) => {
        const whole = `${opening}name: x # why\n${layout}${tail}`.replaceAll("\n", eol);
        const source = trimmed ? whole.trimEnd() : whole;
        const edited = withPreviousYear(source, link);
        expect(edited.startsWith(opening.trim())).toBe(true);
        expect(edited.match(/#.*/g)).toEqual(source.match(/#.*/g));
        expect(new Set(edited.match(/\r?\n/g))).toEqual(new Set([eol]));
        expect(parse(edited)).toEqual({
          ...parse(source),
          previous_years: [JSON.parse(NEW), ...[parse(source).previous_years ?? []].flat()],
        });
      },
    ),
    { seed: 1, numRuns: 400 },
  );
});

test("when the link is already there, nothing changes", () => {
  const source = "previous_years: '[Fall](/new)'\n";
  expect(withPreviousYear(source, link)).toBe(source);
});

test("when the edit would change more than the list, it is refused", () => {
  expect(withPreviousYear("previous_years: &years [a]\ntopics: *years\n", link)).toBeNull();
});
