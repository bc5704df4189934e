import { patternFault } from "./pattern-fault";

test.each([
  String.raw`\d{7,9}`,
  String.raw`^[a-z]{2,3}\d{1,4}$`,
  String.raw`s\d{7}|(?:ex-)?\d{4}\.\d{3}`,
  String.raw`[\w.]+@[a-z]+\.edu`,
  String.raw`(\d{3}-){2}\d{3}`,
])("%s may be used", (pattern) => expect(patternFault(pattern)).toBeUndefined());

test.each([
  ["(a+)+b", "too long"],
  ["(a|a)*b", "too long"],
  ["(a|)+b", "too long"],
  ["(a?){40}a{40}", "too long"],
  [".*.*.*.*x", "too long"],
  ["(((){64}){64}){64}", "too long"],
  ["((^){64}){64}a", "too long"],
  [String.raw`(a)\1`, "may use only"],
  ["(?=a)a", "may use only"],
  ["[a-z", "not a regular expression"],
  [String.raw`/\d+/`, "slashes"],
  ["a".repeat(201), "longer than"],
])("%s is refused", (pattern, cause) => expect(patternFault(pattern)).toContain(cause));
