import { readAddress } from "./course-address";

test.each(["ABCDEF12", "abcdef12", "ABCDEF12-EN", "12345678-01"])("%s is a course id", (courseId) => {
  expect(readAddress({ courseId })).toEqual({ courseId });
});

test.each([
  "",
  "ABCDEF1",
  "ABCDEF123",
  "ABCDEF12-E",
  "ABCDEF12-ENG",
  "ABCDEF12_EN",
  "ÁBCDEF12",
  "ABCDEF12\n",
  "../../ab",
])("%j is not a course id", (courseId) => expect(readAddress({ courseId })).toBeNull());

test.each(["", "..", "a/b", "a?b", "a%2Fb", "x".repeat(41)])("%j is not a semester", (semester) => {
  expect(readAddress({ courseId: "ABCDEF12", semester })).toBeNull();
});
