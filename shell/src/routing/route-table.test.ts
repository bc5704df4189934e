import { splitPath } from "@labsite/shared";
import { createMatcher, declaredSearch, pageLanguage } from "./route-table";

const match = createMatcher(
  ["/education/:courseId", "/education/projects", "/paper/:id", "/paper/:id.ris", "/hírek"].map((path) => ({
    path,
  })),
);

test.each([
  ["/education/projects/", "/education/projects", {}],
  ["/education/A%2FB", "/education/:courseId", { courseId: "A/B" }],
  ["/paper/a.b.ris", "/paper/:id.ris", { id: "a.b" }],
  ["/h%C3%ADrek", "/hírek", {}],
])("%s belongs to %s", (url, path, params) => {
  expect(match(url)).toEqual({ entry: { path }, params });
});

test("a path that cannot be decoded matches nothing", () => {
  expect(match("/education/%")).toBeNull();
});

test.each([
  ["/~lab", { lang: "hu", path: "/" }],
  ["/~lab/en", { lang: "en", path: "/" }],
  ["/~lab/engines", { lang: "hu", path: "/engines" }],
  ["/~lab/a%2dEN/b%6Fnus%2F%C3%AD", { lang: "hu", path: "/a-EN/bonus%2F%C3%AD" }],
  ["/~lab/%65n/a", { lang: "hu", path: "/en/a" }],
  ["/~label", null],
])("%s under /~lab is %j", (pathname, expected) => {
  expect(splitPath({ basePath: "/~lab", defaultLang: "hu", languages: ["hu", "en"] }, pathname)).toEqual(
    expected,
  );
});

test("undeclared parameters are dropped, and the rest come in one order", () => {
  expect(declaredSearch(["q", "year"], "?utm=1&year=2020&q=a")).toBe("?q=a&year=2020");
});

test("a route's language rule ignores letter case", () => {
  const route = { forceLanguage: { lang: "en", whenPathContains: "-EN" } };
  expect([
    pageLanguage(route, { path: "/a-en/bonus", lang: "hu" }, ["hu", "en"]),
    pageLanguage(route, { path: "/a/bonus", lang: "hu" }, ["hu", "en"]),
  ]).toEqual(["en", "hu"]);
});

test.each([
  ["/abcdef01-en/bonus", ["de", "en-GB"], "en-GB"],
  ["/abcdef01-en/bonus", ["de", "fr"], "de"],
  ["/BIO-ENG1/bonus", ["de", "en"], "de"],
  ["/CS101-EN/bonus", ["de", "en"], "de"],
])("a rule with wildcards shows %s, on a site in %j, in %s", (path, languages, shown) => {
  const route = { forceLanguage: { lang: "en", whenPathContains: "/????????-EN/" } };
  expect(pageLanguage(route, { path, lang: "de" }, languages)).toBe(shown);
});
