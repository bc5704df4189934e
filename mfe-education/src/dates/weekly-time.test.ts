import { readWeeklyTime } from "./weekly-time";

test.each([
  "Tuesday 14-16",
  "tuesdays 2-4 pm",
  "Tues. 14:00–16:00",
  "KEDD, 14.00-16.00",
  "kedden 14-16",
  "K 14-16",
])("%s is Tuesday from two to four", (text) =>
  expect(readWeeklyTime(text, ["hu"])).toEqual({ weekday: 2, start: "14:00", end: "16:00", note: "" }),
);

test("a weekday may be typed without its accents", () => {
  expect(readWeeklyTime("csutortok 8:15", ["hu"]).weekday).toBe(4);
});
