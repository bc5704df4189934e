import { readSemester, semesterOn } from "./semester";

test.each([
  ["2026-08-31", "2025-26-2"],
  ["2026-09-01", "2026-27-1"],
  ["2027-01-31", "2026-27-1"],
  ["2027-02-01", "2026-27-2"],
])("%s is in %s", (day, semester) => expect(semesterOn(day)).toBe(semester));

test.each(["2026-27-2", "2026/27/2", "2026/2027 II", " 2026/27. ii. "])(
  "%j is the spring of 2027",
  (written) => expect(readSemester(written)).toBe("2026-27-2"),
);

test.each(["", "2026", "2026-28-1", "2026-27-3", "spring"])("%j is refused", (written) =>
  expect(() => readSemester(written)).toThrow("not a semester"),
);
