import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { translated } from "labsite/content";
import { createLab, linesOf } from "../lab.test-support";
import { draftSection } from "../release/draft-section";
import { readSlipTexts } from "./read-slip-texts";
import { listTexts, writeMissingTexts } from "./write-missing-texts";

const CATALOGS = {
  en: {
    title: "Tools",
    list: { about: "Tools of {{lab}}", count_one: "{{count}} tool", count_other: "{{count}} tools" },
  },
  hu: {
    title: "Eszközök",
    list: { about: "{{lab}}", count_one: "{{count}} db", count_other: "{{count}} db" },
  },
};

function labWith(languages, files = {}, record = {}) {
  const lab = createLab({ "site.yaml": `name: Lab\nlanguages: ${languages}`, ...files });
  const publish = async ({ out, read }) => {
    out.search({ group: translated("prose.searchGroup"), path: "/tools", title: translated("title") });
    out.data("files", await read.list("", "yaml"));
  };
  const menu = [{ path: "/tools", label: "title" }];
  const build = lab.build("s", { publish }, { catalogs: ["en", "hu"], menu, ...record });
  mkdirSync(path.join(build.folder, "assets/i18n"), { recursive: true });
  for (const [lang, catalog] of Object.entries(CATALOGS))
    writeFileSync(path.join(build.folder, `assets/i18n/${lang}.json`), JSON.stringify(catalog));

  const document = (name) => name && JSON.parse(lab.cached(name));
  async function draft() {
    const { release, faults, empty } = await draftSection(build, lab.workspace, {});
    return { release, empty, faults: linesOf(faults), textsIn: (lang) => document(release.texts?.[lang]) };
  }
  return {
    ...lab,
    draft,
    document,
    addMissing: (lang) => writeMissingTexts([build], lab.contentFolder, lang),
    list: (lang) => listTexts([build], lab.contentFolder, lang).join(),
    file: (lang) => readFileSync(path.join(lab.contentFolder, `s/i18n/${lang}.yaml`), "utf8"),
  };
}

test("with no file and nothing missing, a release has no texts of its own", async () => {
  const { release, faults } = await labWith("[hu, en-GB]").draft();
  expect([release.texts, faults]).toEqual([undefined, []]);
});

test.each([1, 2])(
  "under contract %d, a reworded text reaches the pages, the menu and the search",
  async (contract) => {
    const lab = labWith(
      "[en, hu]",
      { "s/i18n/en.yaml": "title: Kit\nlist:\n  count_one: One tool" },
      { contract },
    );
    const { release, faults, textsIn, empty } = await lab.draft();
    expect(faults).toEqual([]);
    expect(textsIn("en")).toEqual({ title: "Kit", list: { ...CATALOGS.en.list, count_one: "One tool" } });
    expect(textsIn("hu")).toBeUndefined();
    expect(release.menu[0].label).toEqual({ en: "Kit", hu: "Eszközök" });
    expect(lab.document(release.search.en)[0].title).toBe("Kit");
    expect([lab.document(release.data.en.files), empty]).toEqual([[], true]);

    lab.write("s/i18n/en.yaml", "title: Software");
    expect((await lab.draft()).textsIn("en").title).toBe("Software");
  },
);

test("the shell's file rewords the shared texts of every section", async () => {
  const lab = labWith("en");
  await lab.draft();
  lab.write("shell/i18n/en.yaml", "prose.searchGroup: Articles\nmenu: Contents");
  const { release, faults } = await lab.draft();
  expect([lab.document(release.search.en)[0].group, faults]).toEqual(["Articles", []]);
});

test("a missing text is the lab's English one, named as such, with one warning", async () => {
  const lab = labWith("[pl, hu]", {
    "s/i18n/pl.yaml": "list.about: O {{lab}}",
    "s/i18n/en.yaml": "title: Kit",
  });
  const { release, faults, textsIn } = await lab.draft();
  expect(textsIn("pl")).toEqual({
    title: "Kit",
    list: { ...CATALOGS.en.list, about: "O {{lab}}" },
    $untranslated: ["title", "list.count_one", "list.count_other"],
  });
  expect(release.menu[0].label.pl).toEqual({ text: "Kit", lang: "en" });
  expect(lab.document(release.search.pl)[0].title).toEqual({ text: "Kit", lang: "en" });
  expect(faults).toEqual([expect.stringMatching(/^warning site.yaml:2 .*Polish.*labsite texts pl/)]);
});

test("a regional language takes the base language's file, and its own over it", async () => {
  const files = { "s/i18n/en.yaml": "title: Kit\nlist.about: By {{lab}}", "s/i18n/EN_gb.yml": "title: Gear" };
  const { textsIn, faults } = await labWith("en-GB", files).draft();
  expect([textsIn("en-GB").title, textsIn("en-GB").list.about, faults]).toEqual(["Gear", "By {{lab}}", []]);
});

test.each([
  ["en", "list:\n  abuot: x", 'error :2 Unknown key "list.abuot" | Did you mean "list.about"?'],
  ["en", "about: x", 'error :1 Unknown key "about" | Did you mean "list.about"?'],
  ["en", "__proto__:\n  x: y", 'error :2 Unknown key "__proto__.x" | To list the keys'],
  ["en", "list: x", 'error :1 "list" is a group of texts'],
  ["en", "title: [a]", 'error :1 "title" is a list'],
  ["en", "title: $t(title)", 'error :1 "title" holds "$t("'],
  ["en", "\nlist.about: Of {{labor}}", 'error :2 "list.about" has no placeholder {{labor}} | It has {{lab}}'],
  ["en", "list.about: Of {lab}", 'warning :1 "list.about" lacks the placeholder {{lab}}'],
  ["en", "list.count: Some", 'error :1 "list.count" needs a text for each plural form'],
  ["en", "title_one: A tool", 'error :1 "title" has no plural forms'],
  ["ja", 'list.count_one: "{{count}}"', 'error :1 Japanese has no plural form "one"'],
  ["ru", "list.count_one: Один", 'warning :1 "list.count_one" lacks the placeholder {{count}}'],
  [
    "pl",
    'list:\n  count_one: a\n  count_many: "{{count}}"\n  count_other: "{{count}}"',
    'error :4 "list.count" lacks a plural form that Polish needs | Translate list.count_few (for 2, 3, 4, 22)',
  ],
  [
    "it",
    "title: Strumenti",
    "warning :1 This file is not used: s is not published in Italian (it) | Add it to",
  ],
])("in %s, %j is a fault at its line", async (lang, text, fault) => {
  const file = `s/i18n/${lang}.yaml`;
  const { faults } = await labWith("[en, ja, pl, ru]", { [file]: text }).draft();
  expect(faults).toContainEqual(expect.stringContaining(fault.replace(" :", ` ${file}:`)));
});

test("a build of contract 1 is not asked for a third language, and says why its file is unused", async () => {
  const lab = labWith("[pl, en]", { "s/i18n/pl.yaml": "title: Narzędzia" }, { contract: 1 });
  expect((await lab.draft()).faults).toEqual([expect.stringMatching(/not used.*contract: 2/)]);
  expect(() => lab.addMissing("pl")).toThrow("can only have hu and en");
});

test("the slips take their texts from the shell's file, over the shipped ones", () => {
  const lab = createLab({
    "shell/i18n/de.yaml": "slip.title: Extrapunkt",
    "shell/i18n/pl.yaml": "slip.once: Raz.",
  });
  const textsIn = (lang) => readSlipTexts(lab.build("shell", {}), lab.contentFolder, lang);
  expect(textsIn("de-AT")).toMatchObject({ title: "Extrapunkt", once: "Nur einmal gültig." });
  expect(textsIn("zh-CN").title).toBe("加分");
  expect(textsIn("pl")).toEqual({ once: "Raz." });
  lab.write("shell/i18n/pl.yaml", "slip.until: Do {{dzien}}");
  expect(() => textsIn("pl")).toThrow("pl.yaml:1: error");
});

describe("writing the missing texts", () => {
  test("adds each of the language's plural forms after what is there, and only once", () => {
    const before = "# Ours\nlist:\n    about:   'O {{lab}}'  # agreed";
    const lab = labWith("pl", { "s/i18n/pl.yaml": before });
    expect(lab.addMissing("pl")).toMatchObject([{ added: 5, untranslated: 5 }]);
    const after = lab.file("pl");
    expect(after.startsWith(`${before}\n`)).toBe(true);
    expect(after).toContain('\nlist.count_few: "{{count}} tools" # translate (for 2, 3, 4, 22)\n');
    expect(lab.addMissing("pl")).toMatchObject([{ added: 0, untranslated: 5 }]);
    expect(lab.file("pl")).toBe(after);
  });

  test("a line counts as translated once its text has changed or its comment is gone", async () => {
    const lab = labWith("ja");
    lab.addMissing("ja");
    const written = await lab.draft();
    expect(written.textsIn("ja").$untranslated).toHaveLength(4);
    expect(written.faults).toEqual([expect.stringContaining("labsite texts ja")]);

    lab.write(
      "s/i18n/ja.yaml",
      lab
        .file("ja")
        .replace('"Tools" # translate', "Tools")
        .replace("Tools of", "道具")
        .replace("tools", "件"),
    );
    const { faults, textsIn } = await lab.draft();
    expect([faults, textsIn("ja").$untranslated, lab.addMissing("ja")]).toEqual([[], undefined, []]);
    expect(lab.list("ja")).toContain('list.count_other: "{{count}} 件"');
  });

  test.each(["title: [a", "{ title: Narzędzia }"])("leaves %j as it is", (text) => {
    const lab = labWith("pl", { "s/i18n/pl.yaml": text });
    expect(() => lab.addMissing("pl")).toThrow("Nothing was written");
    expect(lab.file("pl")).toBe(text);
  });
});
