import { checkDates, firstTimeIn } from "./check-dates";

const courseWith = ({ date = "2027-02-08", time }) => ({
  schedule: { lecture: time ? [{ time }] : [], practice: [], lab: [] },
  timetable: [{ date }],
  homeworks: [],
  exams: [],
});

function faultsOf(written) {
  const faults = [];
  const note = (level) => (place, cause) => faults.push(`${level} ${place}: ${cause}`);
  const file = { value: courseWith(written), at: (...path) => path.join(".") };
  checkDates(file, { error: note("error"), warning: note("warning") });
  return faults;
}

test.each([
  [{ date: "03/04/2027" }, /^error timetable.0.date: .*ambiguous/],
  [{ date: "to be announced" }, /^warning timetable.0.date: .*not in the calendar/],
  [{ date: "2027-02-08 (moved from 10:15)" }, /^warning .*time in .* cannot be read/],
  [{ date: "2027-02-08 kedd" }, /^warning .*2027-02-08 is a Monday, not "kedd"/],
  [{ date: "2027-02-08 23:59 AoE" }, /^warning .*"AoE" .* is ignored/],
  [{ date: "2027-02-08 10:15 and 14:15" }, /^warning .*second time/],
  [{ date: "2027.02.08. 2:15-4:00" }, /^warning .*at 02:15, in the early morning/],
  [{ time: "Montag 10:15" }, /^warning schedule.lecture.0.time: The weekday in/],
  [{ time: "10:15-12:00" }, /^warning schedule.lecture.0.time: The weekday in/],
  [{ time: "Monday and Wednesday 10:15" }, /^warning schedule.lecture.0.time: The time in/],
])("%j is reported where it is written", (written, expected) => {
  expect(faultsOf(written)).toEqual([expect.stringMatching(expected)]);
});

test.each([
  { date: "2027-02-08 hétfő 14-16", time: "Monday 10:15-12:00 (weeks 7-14)" },
  { date: "2027-02-08 00:15-01:00", time: "by arrangement" },
  { date: "2027-02-08 K épület", time: "Monday 6 am" },
])("%j is no fault", (written) => expect(faultsOf(written)).toEqual([]));

test.each([
  [{ time: "Monday 10:15" }, ["schedule", "lecture", 0, "time"]],
  [{ date: "2027-02-08 10:15" }, ["timetable", 0, "date"]],
  [{ time: "Monday" }, undefined],
])("the first time of day in %j is at %j", (written, path) => {
  expect(firstTimeIn(courseWith(written))).toEqual(path);
});
