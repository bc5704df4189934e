import english from "../../assets/i18n/en.json";
import hungarian from "../../assets/i18n/hu.json";
import { planBatch } from "./issue-batch";
import { renderSheet } from "./render-sheet";

const settings = {
  origin: "https://example.org",
  basePath: "/~lab",
  timeZone: "UTC",
  defaultLang: "hu",
  languages: ["hu", "en"],
};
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

test("the ledger has an id in upper case, and the link spells it as the site does", () => {
  const records = {
    "bonus-form": { "ME-352B": { closed: false, course: "me-352b" } },
    course: { "me-352b": { semesters: [3] } },
    semester: { 1: { months: [10, 11, 12] }, 2: { months: [1, 2, 3] }, 3: { months: [4, 5, 6] } },
  };
  expect(plan({ course: "Me-352B" }, records)).toMatchObject({
    courseId: "ME-352B",
    semester: expect.stringMatching(/-3$/),
    formUrl: "https://example.org/~lab/education/me-352b/bonus",
    warnings: [],
  });
});

test.each([
  ["COURSE01", "hu en", "hu", "Határidő: 2027. 03. 07."],
  ["COURSE01-EN", "hu en", "en", "Last day: 2027-03-07"],
  ["COURSE01-EN", "hu", "hu", "Határidő"],
  ["CS101-EN", "hu en", "hu", "Határidő"],
  ["CS101", "en-GB", "en-GB", "Last day: 07/03/2027"],
  ["CS101", "pl", "pl", '<bdi lang="en">Last day: 07.03.2027</bdi>'],
])("the slips of %s on a site in %s are in %s", async (course, tags, lang, text) => {
  const languages = tags.split(" ");
  const site = { settings: { ...settings, languages, defaultLang: languages[0] }, records: () => ({}) };
  const batch = planBatch({ course, count: "1", expires: "2027-03-07" }, site);
  const sheet = await renderSheet(
    batch,
    [{ token: "T", url: batch.formUrl }],
    { hu: hungarian, "en-GB": english }[lang] ?? {},
  );
  expect(sheet).toContain(`<html lang="${lang}"`);
  expect(sheet).toContain(text);
});

test("a lab's own text on a slip stays text", async () => {
  const batch = planBatch({ course: "CS101", count: "1" }, { settings, records: () => ({}) });
  const sheet = await renderSheet(batch, [{ token: "T", url: batch.formUrl }], { how: "<b>Scan</b>" });
  expect(sheet).toContain("Scan");
  expect(sheet).not.toContain("<b>");
});
