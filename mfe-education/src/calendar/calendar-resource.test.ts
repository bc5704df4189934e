import ICAL from "ical.js";
import { callResource } from "labsite/testing";
import { catalogs, releaseOf, reply } from "../course.test-support";
import calendarResource from "./calendar-resource";

const call = (course, scene = {}) =>
  callResource(calendarResource, "/", {
    catalogs,
    data: releaseOf(course),
    params: { courseId: "ABCDEF12" },
    ...scene,
  });

async function events(course) {
  const calendar = new ICAL.Component(ICAL.parse(await (await call(course)).text()));
  return calendar.getAllSubcomponents("vevent").map((event) => new ICAL.Event(event));
}

test("the feed has classes, deadlines and exams, but no holiday or unreadable date", async () => {
  const found = await events(reply());
  expect(found.map((event) => [event.summary, `${event.startDate}`, event.location])).toEqual([
    ["Safe Programs: Opening", "2027-02-22T09:15:00Z", "A.1"],
    ["Safe Programs: Overflows", "2027-03-04T13:15:00Z", "A.2"],
    ["Safe Programs: Parser – due", "2027-03-21", null],
    ["Safe Programs: Parser (late) – due", "2027-03-28", null],
    ["Safe Programs: Mid-term", "2027-03-29T08:15:00Z", "A.1"],
    ["Safe Programs: Final", "2027-06-02T08:00:00Z", "A.3"],
  ]);
});

test.each([
  ["its own time", { date: "2027.03.01. 18:00" }, "2027-03-01T17:00:00Z"],
  ["no weekly class on its day", { date: "2027.03.02." }, "2027-03-02"],
  ["a span of hours", { date: "2027.03.01. 14-16" }, "2027-03-01T13:00:00Z"],
  ["a time that cannot be read", { date: "2027.03.01. (moved from 8:15)" }, "2027-03-01"],
  ["a note that is no time", { date: "2027.03.01. (week 8)" }, "2027-03-01T09:15:00Z"],
  ["two groups on its day", { date: "2027.03.03." }, "2027-03-03"],
  [
    "the exercise mark, on a day with a lecture too",
    { date: "2027.03.01.", exercise: true },
    "2027-03-01T15:00:00Z",
  ],
])("a row with %s starts as the content says", async (_, row, start) => {
  const lab = ["Monday 16:00", "Wed 8:00", "Wed 10:00"].map((time) => ({ time }));
  const [event] = await events(
    reply({ schedule: { ...reply().schedule, lab }, timetable: [{ topic: "x", ...row }] }),
  );
  expect(`${event.startDate}`).toBe(start);
});

test("a lecture whose weekday cannot be read is not replaced by that day's practice", async () => {
  const schedule = { lecture: [{ time: "Montag 10:15" }], practise: [{ time: "Monday 16:00" }], lab: [] };
  const [event] = await events(reply({ schedule, timetable: [{ date: "2027.03.01.", topic: "x" }] }));
  expect(`${event.startDate}`).toBe("2027-03-01");
});

test("the deadline for late work is left out, and the others keep their ids", async () => {
  const homeworks = [{ hw: "Parser", deadlines: ["2027.03.21.", "2027.03.28. (late)"], lastIsLate: true }];
  const found = await events(reply({ homeworks, timetable: [], exams: [] }));
  expect(found.map(({ uid }) => uid)).toEqual(["ABCDEF12.deadline-Parser-0.0@example.org"]);
});

test("events are stamped with the release's time", async () => {
  const feed = await call(reply(), { publishedAt: "2027-02-03T04:05:06.000Z" });
  expect(new Set((await feed.text()).match(/DTSTAMP:\w+/g))).toEqual(new Set(["DTSTAMP:20270203T040506Z"]));
});

test("when rows are added or reworded and deadlines or exams move, ids stay", async () => {
  const edited = reply({
    name: "Renamed",
    timetable: [
      { date: "2027.02.15.", topic: "New" },
      ...reply().timetable.map((row) => ({ ...row, topic: `${row.topic}!` })),
    ],
    homeworks: [{ hw: "Parser", deadlines: ["2027.03.22.", "2027.03.27."] }],
    exams: [{ type: "Final", date: "2027.06.09. 12:00" }],
  });
  const ids = async (course) => (await events(course)).map(({ uid }) => uid);
  expect((await ids(edited)).slice(1)).toEqual(await ids(reply()));
});

test("a row with an id of its own keeps its event when it moves to another day", async () => {
  const on = async (date) => (await events(reply({ timetable: [{ date, topic: "x", id: "intro" }] })))[0].uid;
  expect(await on("2027.02.01.")).toBe(await on("2027.02.08."));
});

test("rows on the same day get different ids", async () => {
  const row = { date: "2027.02.01.", topic: "x" };
  const [first, second] = await events(reply({ timetable: [row, row] }));
  expect(first.uid).not.toBe(second.uid);
});

test("beside an outside backend, there is no feed", async () => {
  expect((await call(reply(), { site: { outsideApi: true } })).status).toBe(404);
});
