import fc from "fast-check";
import { readDate } from "./read-date";

test("any day reads the same in each year-first spelling", () => {
  const days = fc.date({ min: new Date("1990-01-01"), max: new Date("2090-01-01"), noInvalidDate: true });
  fc.assert(
    fc.property(days, (day) => {
      const date = day.toISOString().slice(0, 10);
      const [y, m, d] = date.split("-");
      for (const spelt of [date, `${y}.${m}.${d}.`, `${y}. ${+m}. ${+d}.`, `${y}/${m}/${d}`]) {
        expect(readDate(spelt)).toEqual({ kind: "date", date, rest: "" });
      }
    }),
    { seed: 1 },
  );
});

test.each([
  ["2027.06.02. 10:00", { kind: "date", date: "2027-06-02", rest: "10:00" }],
  ["25/03/2027", { kind: "date", date: "2027-03-25", rest: "" }],
  ["03/04/2027", { kind: "ambiguous" }],
  ["2027-02-30", { kind: "unreadable" }],
  ["to be announced", { kind: "unreadable" }],
])("%s reads as %j", (text, expected) => {
  expect(readDate(text)).toEqual(expected);
});
