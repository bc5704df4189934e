import { toCsv } from "./to-csv";

test.each(["=1+1", "+1", "-1", "@SUM(A1)", "012345", "12E345"])("%s stays text in a spreadsheet", (cell) =>
  expect(toCsv([[cell]], {})).toBe(`'${cell}\n`),
);

test("a cell with either separator is quoted, so no formula can start after it", () => {
  expect(toCsv([["a;=1", 2]], {})).toBe('"a;=1",2\n');
  expect(toCsv([["a,=1", 2]], { semicolons: true })).toBe('"a,=1";2\n');
});

test("with accents it starts with a byte-order mark", () => expect(toCsv([["ő"]], {})).toBe("\uFEFFő\n"));
