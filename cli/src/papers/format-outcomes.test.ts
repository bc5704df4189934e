import { formatOutcomes } from "./format-outcomes";

test("a remedy that two outcomes share is printed once", () => {
  const failed = (subject) => ({ kind: "failed", subject, text: "Down.", remedy: "Try later." });
  expect(formatOutcomes([failed("a"), failed("b")])).toEqual([
    "failed  a: Down.",
    "failed  b: Down.",
    "        Try later.",
  ]);
});

test("nothing in an outcome can steer the terminal", () => {
  const outcome = { kind: "added", subject: "a\x1b[2J", text: "b\nc\u202ed\x9b" };
  expect(formatOutcomes([outcome])).toEqual(["added   a\uFFFD[2J: b\uFFFDc\uFFFDd\uFFFD"]);
});
