import { readAddress, shortCode } from "./course-address";
import { courseLanguage } from "./course-language";

test.each([
  ["abcdef12", "abcdef12"],
  ["ABCDEF12-EN", "ABCDEF12"],
  ["12345678-01", "12345678"],
  ["CS101", "CS101"],
  ["6.S191", "6.S191"],
  ["MATH-2410", "MATH-2410"],
  ["BIO-ENG1-EN", "BIO-ENG1-EN"],
])("%s is a course id, shown as %s", (courseId, shown) => {
  expect(readAddress({ courseId })).toEqual({ courseId });
  expect(shortCode(courseId)).toBe(shown);
});

test.each(["", "CS 101", "CS101.", "ÁBCDEF12", "ABCDEF12\n", "../../ab", "x".repeat(41)])(
  "%j is not a course id",
  (courseId) => expect(readAddress({ courseId })).toBeNull(),
);

test.each([
  ["fr", "de", "de fr en", "fr"],
  ["de", "fr", "de fr en", "fr"],
  ["fr", "en", "de fr en", "en"],
  ["en", "de", "en-GB de", "en-GB"],
  ["en", "de", "de fr", "de"],
])("a course in %s, on a %s page of a site in %s, is shown in %s", (taughtIn, page, languages, shown) => {
  expect(courseLanguage(taughtIn, page, languages.split(" "))).toBe(shown);
});

test.each(["", "..", "a/b", "a?b", "a%2Fb", "x".repeat(41)])("%j is not a semester", (semester) => {
  expect(readAddress({ courseId: "ABCDEF12", semester })).toBeNull();
});
