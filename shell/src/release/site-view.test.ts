import { factOf, stillHolds } from "./facts";
import { contentPage, setupOf } from "./setup.test-support";
import { viewOf } from "./site-view";

const TODAY = "2027-03-10";
const view = (sections, siteFile = {}, today = TODAY) => viewOf(setupOf(sections, siteFile), today);
const course = { path: "/education/:id", module: "./course" };

test.each(["/education/r%C3%A9gi", "/Education/R%c3%a9gi/"])(
  "the content page outranks a parameter at %s",
  (path) => {
    const { locate } = view({
      education: { routes: [course] },
      shell: { routes: [contentPage("/education/régi")] },
    });
    expect(locate(path)).toMatchObject({ section: "shell", module: "prose" });
    expect(locate("/education/other")).toMatchObject({ section: "education" });
  },
);

test("no content page, document or old path is in the outline", () => {
  const full = {
    routes: [course, contentPage("/a")],
    data: { hu: { list: "1.json" }, en: { list: "2.json" } },
  };
  expect(view({ education: full }, { redirects: { "/old": "/a" }, pages_off: ["/b"] }).outline).toEqual(
    view({ education: { routes: [course] } }).outline,
  );
});

test.each([
  ["2027-03-09", false],
  ["2027-03-10", true],
  ["2027-03-12", true],
  ["2027-03-13", false],
])("on %s a dated path is served: %s", (today, isServed) => {
  const dated = ["/education/new", "/embargoed"].map((path) => ({
    path,
    from: "2027-03-10",
    until: "2027-03-12",
  }));
  const { locate, mapIn } = view(
    { education: { routes: [course, contentPage("/embargoed")], dated } },
    {},
    today,
  );
  expect(dated.map(({ path }) => locate(path) !== "off")).toEqual([isServed, isServed]);
  expect(JSON.stringify(mapIn("en")).includes("embargoed")).toBe(isServed);
  expect(mapIn("en").pagesOff).toEqual(isServed ? [] : ["/education/new"]);
});

describe("what a reply used", () => {
  const [a, b] = [contentPage("/a=1"), contentPage("/b")];
  const shell = { routes: [a, b], data: { hu: {}, en: { frame: "1.json", home: "2.json" } } };
  const questions = ["setup", "page /a=1", "link /b", "link /missing", "document en shell frame"];
  const used = questions.map((question) => factOf(view({ shell }), question));
  const holdsWith = (change, ...rest) => stillHolds(view({ shell: { ...shell, ...change } }, ...rest), used);

  test.each([
    ["a page that it links to is edited", { routes: [a, contentPage("/b", "edited")] }],
    ["another page is added", { routes: [a, b, contentPage("/c")] }],
    ["another document changes", { data: { hu: {}, en: { frame: "1.json", home: "3.json" } } }],
  ])("holds when %s, unless it saw the whole site", (_, change) => {
    expect(holdsWith(change)).toBe(true);
    expect(stillHolds(view({ shell: { ...shell, ...change } }), [factOf(view({ shell }), "site")])).toBe(
      false,
    );
  });

  test.each([
    ["its page is edited", [{ routes: [contentPage("/a=1", "edited"), b] }]],
    ["a page that it links to goes", [{ routes: [a] }]],
    ["its dead link comes alive", [{ routes: [a, b, contentPage("/missing")] }]],
    ["its document changes", [{ data: { hu: {}, en: { frame: "3.json" } } }]],
    ["a build changes", [{ build: "other" }]],
    ["a setting changes", [{}, { url: "https://example.org" }]],
    ["the day changes", [{}, {}, "2027-03-11"]],
  ])("does not hold when %s", (_, changes) => {
    expect(holdsWith(...changes)).toBe(false);
  });
});
