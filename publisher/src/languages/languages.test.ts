import { field, inLanguage, z } from "labsite/content";
import { formatFaults } from "../faults/format-faults";
import { createLab, linesOf } from "../lab.test-support";
import { draftSection } from "../release/draft-section";
import { readSiteFile } from "../site/read-site-file";
import { readLanguages } from "./read-languages";

const siteIn = (languages, files = {}) =>
  createLab({ "site.yaml": `name: Lab\nlanguages: ${languages}`, ...files });
const readTitle = (lab) =>
  lab.read((read) =>
    read.yaml("a", z.strictObject({ title: field.phrase(), text: field.markdown().optional() })),
  );

async function pagesOf(lab, record = {}) {
  const draft = await draftSection(lab.build("s", { publish: async () => {} }, record), lab.workspace, {});
  return { draft, paths: draft.index.pages.map(({ path }) => path), faults: linesOf(draft.faults) };
}

test.each([
  ["name: Lab", ["hu", "en"]],
  ["name: Lab\ndefault_language: EN", ["en", "hu"]],
  ["name: Lab\nlanguages: en", ["en"]],
  ["name: Lab\nlanguages: [pt_br, ZH-hans]", ["pt-BR", "zh-Hans"]],
  ['name: "Lab\nlanguages:\n  - de\n  - en\nmenu: [', ["de", "en"]],
])("%j has the languages %j", (text, languages) => {
  expect(readLanguages(createLab({ "site.yaml": text }).contentFolder).languages).toEqual(languages);
});

test.each([
  ["languages: [de, Deutsch]", 'site.yaml:2 "Deutsch" is not a language\'s tag'],
  ["languages: [de, DE]", "Name each language once"],
  ["languages: [de, en]\ndefault_language: en", 'site.yaml:3 The first of "languages" is the default'],
  ["default_language: de", 'site.yaml:2 The site has no language "de"'],
])("%j is refused", (setting, fault) => {
  const { faults } = readSiteFile(createLab({ "site.yaml": `name: Lab\n${setting}` }).contentFolder);
  expect(linesOf(faults)).toEqual([expect.stringContaining(fault)]);
});

test("a missing text is taken from its base language, then the site's first, and is marked", async () => {
  const lab = siteIn("[de, pt, pt-BR, ja]", {
    "s/a.yaml": "title: { de: Hallo, PT: Olá }\ntext: { pt: Sim }",
  });
  const { value } = (await readTitle(lab)).result;
  expect(["de", "pt", "pt-BR", "ja"].map((lang) => inLanguage(value.title, lang))).toEqual([
    "Hallo",
    "Olá",
    { text: "Olá", lang: "pt" },
    { text: "Hallo", lang: "de" },
  ]);
  expect(inLanguage(value.text, "de")).toBe('<div lang="pt"><p>Sim</p></div>');
});

test("a key that is none of the site's languages is an error at its line", async () => {
  const { faults } = await readTitle(siteIn("[de, en]", { "s/a.yaml": "title:\n  de: Hallo\n  hu: Szia" }));
  expect(faults).toEqual([expect.stringMatching(/^error s\/a.yaml:3 Unknown key "hu".*de, en/)]);
});

test("a site of one language has one copy of each page, and no warning", async () => {
  const { draft, paths, faults } = await pagesOf(
    siteIn("en", { "s/pages/a.en.md": "# A", "s/pages/node.js.md": "# N", "s/pages/node.md": "# M" }),
  );
  expect(paths).toEqual(["/a", "/node", "/node.js"]);
  expect(Object.keys(draft.release.data)).toEqual(["en"]);
  expect(faults).toEqual([]);
});

test.each([
  ["name: Lab\nlanguages: en", ["/job"]],
  ["name: Lab", ["/job", "/job.de"]],
])("with %j, another language's file beside a page is named", async (site, expected) => {
  const { paths, faults } = await pagesOf(
    createLab({ "site.yaml": site, "s/pages/job.md": "# Job", "s/pages/job.de.md": "# Stelle" }),
  );
  expect(paths).toEqual(expected);
  expect(faults).toEqual([
    expect.stringContaining("warning s/pages/job.de.md:1 German (de) is not one of the site's"),
  ]);
});

test("missing translations are one warning for each language, unless they are asked for", async () => {
  const lab = siteIn("[de, en, ja]", {
    "s/pages/a.de.md": "# A",
    "s/pages/b.de.md": "# B",
    "s/pages/b.en.md": "# B",
  });
  const { faults } = (await pagesOf(lab)).draft;
  expect(formatFaults(faults, lab)).toEqual([
    expect.stringContaining("a.de.md:1: warning: The English translation is missing\n    Add a.en.md"),
    expect.stringContaining("a.de.md:1: warning: The Japanese translation is missing in 2 places"),
  ]);
  expect(formatFaults(faults, { ...lab, translations: true })).toHaveLength(3);
});

test("a new language reaches pages that have not changed", async () => {
  const lab = siteIn("de", { "s/pages/a.md": "# A" });
  await pagesOf(lab);
  lab.write("site.yaml", "name: Lab\nlanguages: [de, fr]");
  expect(Object.keys((await pagesOf(lab)).draft.release.routes[0].page)).toEqual(["de", "fr"]);
});

test("a section of contract 1 keeps its two languages, and is not asked for one that the site lacks", async () => {
  const { draft, faults } = await pagesOf(siteIn("[de, en]", { "s/pages/a.en.md": "# A" }), { contract: 1 });
  expect(Object.keys(draft.release.data)).toEqual(["hu", "en"]);
  expect(faults).toEqual([]);
});
