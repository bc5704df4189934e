import { addRelease, draftSection, mirrorIn } from "@labsite/publisher";
import { createLab } from "@labsite/publisher/testing";
import { formWarning } from "./form-warning";

const FORMS = { COURSE01: false, LECTURE2: false, "LECTURE2-EN": true };

test.each([
  ["COURSE01", null],
  ["COURSE10", expect.stringMatching(/has no bonus form.*Did you mean "COURSE01"/)],
  ["COURSE01-EN", expect.stringContaining("has no bonus form")],
  ["LECTURE2", expect.stringContaining("is closed")],
])("tokens for %s are judged by the live forms", async (course, expected) => {
  const lab = createLab();
  const build = lab.build("students", {
    provides: ["bonus-form"],
    async publish({ out }) {
      for (const [id, closed] of Object.entries(FORMS)) out.provide("bonus-form", id, { closed }, {});
    },
  });
  await addRelease(mirrorIn(lab.root), await draftSection(build, lab.workspace, {}), lab);
  expect(formWarning(course, lab.root)).toEqual(expected);
});

test("a data folder that no site has used is pointed out", () => {
  expect(formWarning("COURSE01", createLab().root)).toContain("no site has run with --data");
});
