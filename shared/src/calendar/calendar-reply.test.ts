import fc from "fast-check";
import ICAL from "ical.js";
import { calendarReply } from ".";

const feed = (events, rest = {}) =>
  calendarReply({
    name: "Course",
    timeZone: "Europe/Budapest",
    events: events.map((event, index) => ({ id: `${index}@example.org`, title: "Class", ...event })),
    ...rest,
  }).text();

const read = async (events, rest?) =>
  new ICAL.Component(ICAL.parse(await feed(events, rest)))
    .getAllSubcomponents("vevent")
    .map((event) => new ICAL.Event(event));

test.each([
  ["2027-03-22", "10:15", "2027-03-22T09:15:00Z"],
  ["2027-03-29", "10:15", "2027-03-29T08:15:00Z"],
  ["2027-03-28", "01:30", "2027-03-28T00:30:00Z"],
  ["2027-03-28", "02:30", "2027-03-28T01:30:00Z"],
  ["2027-03-28", "03:00", "2027-03-28T01:00:00Z"],
  ["2026-10-25", "02:30", "2026-10-25T00:30:00Z"],
  ["2026-10-25", "10:00", "2026-10-25T09:00:00Z"],
])("around a change of the clocks, %s %s in Budapest is %s", async (date, start, utc) => {
  const [event] = await read([{ date, start }]);
  expect(event.startDate.toString()).toBe(utc);
});

test("in any zone, a daytime start is that time on the zone's clock", () =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom("Europe/Budapest", "America/Los_Angeles", "Pacific/Auckland", "Asia/Kolkata", "UTC"),
      fc.integer({ min: 1, max: 365 }),
      fc.integer({ min: 4, max: 23 }),
      async (timeZone, day, hour) => {
        const date = new Date(Date.UTC(2027, 0, day)).toISOString().slice(0, 10);
        const start = `${String(hour).padStart(2, "0")}:15`;
        const [event] = await read([{ date, start }], { timeZone });
        const moment = event.startDate.toJSDate();
        expect(moment.toLocaleDateString("en-CA", { timeZone })).toBe(date);
        expect(moment.toLocaleTimeString("en-GB", { timeZone })).toBe(`${start}:00`);
      },
    ),
    { seed: 1 },
  ));

test("with no start, the event takes that whole day", async () => {
  const [event] = await read([{ date: "2026-12-31" }]);
  expect([event.startDate.toString(), event.endDate.toString()]).toEqual(["2026-12-31", "2027-01-01"]);
});

test("an end before the start is on the next day", async () => {
  const [event] = await read([{ date: "2027-01-08", start: "22:00", end: "01:00" }]);
  expect(event.endDate.toString()).toBe("2027-01-09T00:00:00Z");
});

test("text with the format's own punctuation stays text", async () => {
  const text = `Tűzfal; a, b \\ c\nEND:VEVENT\nBEGIN:VEVENT ${"ő".repeat(90)}`;
  const events = await read([{ id: text, date: "2027-01-08", title: text, place: text, description: text }], {
    name: text,
  });
  expect(events.map((event) => [event.summary, event.location, event.description])).toEqual([
    [text, text, text],
  ]);
});

test("on another day, the same events give the same bytes", async () => {
  const events = [{ date: "2027-01-08", start: "10:00" }];
  const first = await feed(events);
  jest.useFakeTimers({ now: new Date("2031-05-05"), advanceTimers: true });
  const later = await feed(events);
  jest.useRealTimers();
  expect(later).toBe(first);
});

test("every event is stamped with the time of the last update", async () => {
  const [event] = await read([{ date: "2027-01-08" }], { updatedAt: "2027-01-02T03:04:05.678Z" });
  expect(`${event.component.getFirstPropertyValue("dtstamp")}`).toBe("2027-01-02T03:04:05Z");
});

test.each([
  ["whole days", {}, "2027-03-27", "2027-03-30"],
  [
    "times across a change of the clocks",
    { start: "14:00", end: "12:00" },
    "2027-03-27T13:00:00Z",
    "2027-03-29T10:00:00Z",
  ],
  [
    "the same time on both days",
    { start: "09:00", end: "09:00" },
    "2027-03-27T08:00:00Z",
    "2027-03-29T07:00:00Z",
  ],
  ["no time on its last day", { start: "14:00" }, "2027-03-27T13:00:00Z", "2027-03-29T22:00:00Z"],
  ["whole days in another zone", { timeZone: "Pacific/Auckland" }, "2027-03-27", "2027-03-30"],
])("an event of several days with %s covers its last day", async (_, rest, start, end) => {
  const [event] = await read([{ date: "2027-03-27", endDate: "2027-03-29", ...rest }]);
  expect([`${event.startDate}`, `${event.endDate}`]).toEqual([start, end]);
});

test("an event's own zone holds for that event only", async () => {
  const talk = { date: "2027-03-22", start: "10:00", end: "11:00" };
  const events = await read([{ ...talk, timeZone: "America/New_York" }, talk]);
  expect(events.map((event) => `${event.startDate} ${event.endDate}`)).toEqual([
    "2027-03-22T14:00:00Z 2027-03-22T15:00:00Z",
    "2027-03-22T09:00:00Z 2027-03-22T10:00:00Z",
  ]);
});

test.each([{ endDate: "2027-01-07" }, { endDate: "2027-01-08", start: "10:00", end: "09:00" }])(
  "an event that ends before it starts is refused: %j",
  (rest) => expect(() => feed([{ date: "2027-01-08", ...rest }])).toThrow("ends before it starts"),
);

test("a cancelled event stays in the feed, marked", async () => {
  const events = await read([{ date: "2027-01-08", cancelled: true }, { date: "2027-01-09" }]);
  expect(events.map(({ component }) => component.getFirstPropertyValue("status"))).toEqual([
    "CANCELLED",
    null,
  ]);
});
