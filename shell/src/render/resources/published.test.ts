import { contentPage, setupOf } from "../../release/setup.test-support";
import { viewOf } from "../../release/site-view";
import { listedPages, searchEntries } from "./published";

const ITEMS = [
  { path: "/news/old", until: "2027-03-09" },
  { path: "/news/new", from: "2027-03-10" },
  { path: "/about" },
];

function shownOn(today, others = {}) {
  const room = {
    routes: [{ path: "/news", group: "news" }, { path: "/news/:id", group: "news" }, { path: "/about" }],
    dated: ITEMS.slice(0, 2),
    index: "room-index",
    search: { en: "room-search" },
  };
  const view = viewOf(setupOf({ room, ...others }), today);
  const readJson = (file) =>
    file.endsWith("room-search")
      ? ITEMS
      : Object.assign([], { pages: file.endsWith("room-index") ? ITEMS : [] });
  const visit = { view, map: view.mapIn("en"), site: { lang: "en" }, releases: { readJson }, use() {} };
  const found = searchEntries(visit).map(({ path }) => path);
  expect(listedPages(visit)).toEqual(found);
  return found;
}

test("the search and the sitemap have a dated page only on its days", () => {
  expect(shownOn("2027-03-09")).toEqual(["/news/old", "/about"]);
  expect(shownOn("2027-03-10")).toEqual(["/news/new", "/about"]);
});

test("they have no page of a group that has yielded", () => {
  expect(shownOn("2027-03-10", { shell: { routes: [contentPage("/news")], search: {} } })).toEqual([
    "/about",
  ]);
});
