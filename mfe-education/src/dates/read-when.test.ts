import { readWhen } from "./read-when";

test.each([
  ["2027.06.02. 8:15", { start: "08:15" }],
  ["2027-06-02T10:00:00", { start: "10:00" }],
  ["2027. 6. 2., 10.15 - 12.00", { start: "10:15", end: "12:00" }],
  ["2027-06-02 - 10:00", { start: "10:00" }],
  ["2027-06-02 2:15-4:00 pm", { start: "14:15", end: "16:00" }],
  ["2027-06-02 10:15-12:00 PM", { start: "10:15", end: "12:00" }],
  ["2027-06-02 12:30 a.m.", { start: "00:30" }],
  ["2027.06.02. 23:59 (late)", { start: "23:59", note: "(late)" }],
  ["2027.06.02. 25:00", { note: "25:00" }],
])("%s is read with its time and note", (written, expected) => {
  expect(readWhen(written)).toEqual({ date: "2027-06-02", note: "", ...expected });
});
