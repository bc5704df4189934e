import { nearestLanguage } from "./language";
import { splitPath } from "./split-path";
import { hrefFor } from "./urls";

test.each([
  ["pt-BR", ["en", "pt-PT", "pt"], "pt"],
  ["zh-CN", ["en", "zh-Hans"], "zh-Hans"],
  ["zh-TW", ["en", "zh-Hans"], "en"],
  ["ja", ["en", "de"], "de"],
  ["ja", ["hu", "en"], "en"],
  ["ja", ["hu"], "hu"],
])("on a German site, %s among %j is shown in %s", (wanted, available, shown) => {
  expect(nearestLanguage(wanted, available, "de")).toBe(shown);
});

const site = { basePath: "/lab", filesBase: "/f/", defaultLang: "de", languages: ["de", "pt", "pt-BR"] };

test.each([
  ["/lab/pt-br/a", "pt-BR", "/a"],
  ["/lab/pt", "pt", "/"],
  ["/lab/de/a", "de", "/de/a"],
  ["/lab/en/a", "de", "/en/a"],
])("%s is in %s, at %s", (pathname, lang, path) => {
  expect(splitPath(site, pathname)).toEqual({ lang, path });
});

test("a link has the page's prefix in lower case, also where another language stands in", () => {
  expect(hrefFor({ ...site, lang: "pt-BR" }, "/a")).toBe("/lab/pt-br/a");
  expect(hrefFor({ ...site, lang: "en", pageLang: "de" }, "/a")).toBe("/lab/a");
});
