import * as reader from "./read-when";

const readWhen = (written) => reader.readWhen(written, ["hu", "en"]);

test.each([
  ["2027.06.02. 8:15", { start: "08:15" }],
  ["2027-06-02T10:00:00", { start: "10:00" }],
  ["2027. 6. 2., 10.15 - 12.00", { start: "10:15", end: "12:00" }],
  ["2027-06-02 - 10:00", { start: "10:00" }],
  ["2027-06-02 2:15-4:00 pm", { start: "14:15", end: "16:00" }],
  ["2027-06-02 10:15-12:00 PM", { start: "10:15", end: "12:00" }],
  ["2027-06-02 12:30 a.m.", { start: "00:30" }],
  ["2027.06.02. 23:59 (late)", { start: "23:59", note: "(late)" }],
  ["2027-06-02 23:59:59", { start: "23:59" }],
  ["2027-06-02 14-16", { start: "14:00", end: "16:00" }],
  ["2027-06-02 8:15–10 (lab)", { start: "08:15", end: "10:00", note: "(lab)" }],
  ["2027-06-02 11 to 1pm", { start: "11:00", end: "13:00" }],
  ["2027-06-02 6 pm", { start: "18:00" }],
  ["2027-06-02 szerda 16:15", { start: "16:15" }],
  ["2027-06-02 (Wed.), 16-18", { start: "16:00", end: "18:00" }],
  ["2027-06-02 (online, 18:00)", { start: "18:00", note: "(online)" }],
  ["2027-06-02 (18:00-19:30; online)", { start: "18:00", end: "19:30", note: "(online)" }],
  ["2027-06-02 (18:00)", { start: "18:00" }],
])("%s is read with its time and note", (written, expected) => {
  expect(readWhen(written)).toEqual({ date: "2027-06-02", note: "", ...expected });
});

test.each([
  "14:30-05:00",
  "14:30:00+02:00",
  "14:30:00.000Z",
  "25:00",
  "2-4",
  "14",
  "1415",
  "14h",
  "10-12 students",
  "szerda 14",
  "kedd 16:15",
  "(moved from 10:15)",
  "online 18.00",
  "(online, 14-16)",
  "(18 órától)",
  "(at 6)",
  "evening",
])("after a date, %j is marked as a time that was not read", (note) => {
  expect(readWhen(`2027-06-02 ${note}`)).toEqual({ date: "2027-06-02", note, timeUnread: true });
});

test.each(["szerda", "(week 8)", "8. hét", "(I.E007)", "(chapters 3-4)", "(moved from 2027-05-12)"])(
  "after a date, %j is only a note",
  (note) => expect(readWhen(`2027-06-02 ${note}`)).toEqual({ date: "2027-06-02", note }),
);
