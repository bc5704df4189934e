import { todayIn } from "./today";

test("late on New Year's Eve in UTC, Budapest is in the next year", () => {
  const now = new Date("2026-12-31T23:30:00Z");
  expect([todayIn("UTC", now), todayIn("Europe/Budapest", now)]).toEqual(["2026-12-31", "2027-01-01"]);
});
