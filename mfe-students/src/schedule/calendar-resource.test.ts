import ICAL from "ical.js";
import { callResource } from "labsite/testing";
import { catalogs } from "../catalogs.test-support";
import resource from "./calendar-resource";

const supervisors = [{ id: "nagy", name: "Nagy Anna", initials: "NA" }];
const rows = [
  { id: "a", kind: "talk", start: "09:00", end: "09:12", who: ["Kiss Péter"], what: "A; b, c", supervisors },
  { id: "b", kind: "break", start: "09:12", end: "09:30", who: [], supervisors: [] },
  { id: "c", kind: "exam", start: "09:30", end: "10:00", who: ["Kiss Anna"], supervisors: [] },
];

async function events(query = "", date = "2025-05-28") {
  const schedule = { title: "Talks", date, separator: ", ", rooms: [{ name: "A.1", rows }] };
  const reply = await callResource(resource, `/calendar.ics${query}`, {
    catalogs,
    data: { schedule },
  });
  return new ICAL.Component(ICAL.parse(await reply.text()))
    .getAllSubcomponents("vevent")
    .map((event) => new ICAL.Event(event));
}

test("each talk and exam is an event in its room, and a break is none", async () => {
  expect((await events()).map((event) => [event.summary, event.location, `${event.endDate}`])).toEqual([
    ["Kiss Péter: A; b, c", "A.1", "2025-05-28T07:12:00Z"],
    ["Exam: Kiss Anna", "A.1", "2025-05-28T08:00:00Z"],
  ]);
});

test("in winter the same wall time is an hour later in UTC", async () => {
  expect(`${(await events("", "2025-12-10"))[0].startDate}`).toBe("2025-12-10T08:00:00Z");
});

test.each([
  ["?q=anna+kiss", "c"],
  ["?q=peter", "a"],
  ["?supervisor=nagy", "a"],
])("%s keeps only row %s", async (query, id) => {
  expect((await events(query)).map(({ uid }) => uid)).toEqual([`presentation-${id}@example.org`]);
});
