import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { formOf, keysIn, nameOf, originalOf, placeholdersIn, textsOf } from "./catalog-texts";

const ROOT = path.join(__dirname, "../../..");
const LANGUAGES = ["de", "en", "es", "fr", "hu", "ja", "zh-Hans"];
/** The Hungarian not-found page is in English, with one line of its own. */
const EXTRA_KEYS = { "shell/assets/i18n hu": ["problem.404.translation"] };

const FOLDERS = [".", "cli/templates"]
  .flatMap((parent) =>
    readdirSync(path.join(ROOT, parent)).map((name) => path.posix.join(parent, name, "assets/i18n")),
  )
  .filter((folder) => existsSync(path.join(ROOT, folder)));

const textsIn = (folder, lang) =>
  textsOf(JSON.parse(readFileSync(path.join(ROOT, folder, `${lang}.json`), "utf8")));
const placeholdersOf = (text) => [...new Set(placeholdersIn(text))].sort();

test("the shell, the sections and the scaffold are among the folders", () => {
  const owners = ["shared", "shell", "mfe-people", "cli/templates/section"];
  expect(FOLDERS).toEqual(expect.arrayContaining(owners.map((owner) => `${owner}/assets/i18n`)));
});

describe.each(FOLDERS)("%s", (folder) => {
  test("has a catalog for each language", () => {
    expect(readdirSync(path.join(ROOT, folder)).sort()).toEqual(LANGUAGES.map((lang) => `${lang}.json`));
  });

  test.each(LANGUAGES)("%s has every key, plural form and placeholder, and no other", (lang) => {
    const [english, own] = [textsIn(folder, "en"), textsIn(folder, lang)];
    const wanted = keysIn(lang, english.keys()).map((key) => {
      const { text } = originalOf(english, formOf(key) ? `${nameOf(key)}_other` : key);
      return [key, placeholdersOf(text)];
    });
    const extra = (EXTRA_KEYS[`${folder} ${lang}`] ?? []).map((key) => [key, []]);
    const found = [...own].map(([key, { text }]) => [key, text.trim() ? placeholdersOf(text) : "empty"]);
    expect(Object.fromEntries(found)).toEqual(Object.fromEntries([...wanted, ...extra]));
  });
});
