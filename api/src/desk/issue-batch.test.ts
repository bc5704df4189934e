import { planBatch } from "./issue-batch";

const settings = { origin: "https://example.org", basePath: "/~lab", timeZone: "UTC", defaultLang: "hu" };
const forms = { COURSE01: { closed: false }, LECTURE2: { closed: false }, "LECTURE2-EN": { closed: true } };
const plan = (request, records = {}) =>
  planBatch(
    { count: "1", ...request },
    { settings, records: (kind) => ({ "bonus-form": forms, ...records })[kind] },
  );

test.each([
  ["COURSE01", []],
  ["COURSE10", [expect.stringMatching(/has no bonus form.*students\/bonus.yaml, which lists COURSE01/)]],
  ["COURSE01-EN", [expect.stringContaining("has no bonus form")]],
  ["LECTURE2", [expect.stringContaining("is closed")]],
])("tokens for %s are judged by the site's forms", (course, warnings) => {
  expect(plan({ course }).warnings).toEqual(warnings);
});

test("the form's path and file are the section's, and a contract 1 section's are implied", () => {
  expect(plan({ course: "COURSE01" }).formUrl).toBe("https://example.org/~lab/education/COURSE01/bonus");
  const site = { path: "/points/:courseId", file: "points/forms.yaml" };
  expect(plan({ course: "COURSE10" }, { "bonus-setup": { site } })).toMatchObject({
    formUrl: "https://example.org/~lab/points/COURSE10",
    warnings: [expect.stringContaining("points/forms.yaml")],
  });
});

test("a named semester is taken, with a doubt if the course does not run in it, but it must exist", () => {
  const named = (semester) =>
    plan({ course: "COURSE01", semester }, { course: { COURSE01: { semesters: [2] } } });
  expect(named("2019-20-2")).toMatchObject({ semester: "2019-20-2", semesterDoubt: undefined });
  expect(named("2019-20-1")).toMatchObject({ semester: "2019-20-1", semesterDoubt: expect.any(String) });
  expect(() => named("2019-20-3")).toThrow("not a semester");
});
