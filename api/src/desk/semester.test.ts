import { readTeaching } from "../bonus/read-records";
import { chooseSemester } from "./choose-semester";
import { readSemester } from "./semester";

const teaching = (semesters, semester) =>
  readTeaching((kind) => ({ course: { COURSE01: { semesters } }, semester })[kind]);
const [FALL, SPRING, BOTH] = [[1], [2], [1, 2]];

test.each([
  [SPRING, "2027-01-25", "2027-03-07", "2026-27-2", /next semester/],
  [SPRING, "2026-11-02", null, "2026-27-2", /next semester/],
  [SPRING, "2027-02-01", null, "2026-27-2", /^$/],
  [SPRING, "2027-08-31", "2027-09-10", "2026-27-2", /^$/],
  [FALL, "2027-01-31", null, "2026-27-1", /^$/],
  [FALL, "2027-02-03", null, "2026-27-1", /just finished/],
  [FALL, "2027-02-03", "2027-09-30", "2027-28-1", /next semester/],
  [FALL, "2027-08-25", null, "2027-28-1", /next semester/],
  [BOTH, "2026-09-01", null, "2026-27-1", /^$/],
  [BOTH, "2026-08-31", null, "2025-26-2", /2026-27-1 begins next month/],
  [BOTH, "2026-12-20", "2027-03-07", "2026-27-1", /last into 2026-27-2/],
  [undefined, "2027-01-25", "2027-03-07", "2026-27-1", /last into 2026-27-2/],
  [undefined, "2027-03-01", null, "2026-27-2", /^$/],
])("a course of semesters %j, on %s, until %s: %s", (semesters, day, lastDay, name, reason) => {
  const { semester, doubt = "" } = chooseSemester(teaching(semesters), "COURSE01-EN", day, lastDay);
  expect([semester.name, doubt]).toEqual([name, expect.stringMatching(reason)]);
});

test.each([
  [[3], "2028-01-10", "2027-28-3"],
  [[1], "2028-01-10", "2028-29-1"],
  [[1, 2, 3], "2027-07-10", "2027-28-2"],
])("in a year of three terms from March, a course of %j on %s is in %s", (semesters, day, name) => {
  const year = { 1: { months: [3, 4, 5] }, 2: { months: [8, 9, 10] }, 3: { months: [12, 1] } };
  expect(chooseSemester(teaching(semesters, year), "COURSE01", day).semester.name).toBe(name);
});

test("malformed records are refused, not replaced by the default year", () => {
  expect(() => teaching([1], { 1: { months: [13] } })).toThrow('"semester" records');
});

test.each(["2026-27-2", "2026/27/2", "2026/2027 II", " 2026/27. ii. "])(
  "%j is the spring of 2027",
  (written) => expect(readSemester(written)).toBe("2026-27-2"),
);

test.each(["", "2026", "2026-28-1", "2026-27-0", "spring"])("%j is refused", (written) =>
  expect(() => readSemester(written)).toThrow("not a semester"),
);
