import { invalidSubmission } from "../replies";
import { studentIdIn } from "./read-records";
import { readSubmission } from "./read-submission";

const own = (pattern) => studentIdIn(() => ({ site: { studentId: { label: "NetID", pattern } } }));

test.each([
  ["[a-z]{2}\\d+|\\d{8}", " ab12 ", "AB12"],
  ["[a-z]{2}\\d+|\\d{8}", "AB12CD", undefined],
  [".+", "a\u001bb", undefined],
  [".+", "a".repeat(65), undefined],
  [".*", " ", undefined],
])("with the pattern %s, %j is kept as %j", (pattern, neptun, kept) => {
  expect(readSubmission({ neptun, token: "t" }, own(pattern))?.neptun).toBe(kept);
});

test("a refusal names the lab's id, which is the Neptun code unless it says otherwise", () => {
  expect(invalidSubmission(own(".+")).body.message).toBe("The NetID or the token is not valid.");
  expect(invalidSubmission(studentIdIn(() => null)).body.message).toContain("Neptun code");
});
