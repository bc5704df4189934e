import { factOf } from "../release/facts";
import { contentPage, setupOf } from "../release/setup.test-support";
import { viewOf } from "../release/site-view";
import { trial } from "./trial";

/** Each page uses the document "list". */
async function eventsOf(name, fields = {}) {
  const release = { routes: [{ path: "/page" }], resources: [{ path: "/list.xml" }], ...fields };
  const view = viewOf(setupOf({ [name]: release }), "2027-03-10");
  const events = [];
  await trial({ readJson: () => ({ pages: [], resources: [] }) }, view, name, async (url) => {
    events.push(url);
    setImmediate(() => events.push("turn"));
    return { failures: [], used: new Set([factOf(view, `document hu ${name} list`)]) };
  });
  return [...events];
}
const triedPaths = async (...given) =>
  (await eventsOf(...given)).filter((event) => /^\/(?!en\/)/.test(event));

test("a section's pages and resources are tried in both languages, and the event loop turns between them", async () => {
  expect(await eventsOf("news")).toEqual([
    "/page",
    "turn",
    "/en/page",
    "turn",
    "/list.xml",
    "turn",
    "/en/list.xml",
  ]);
});

test("the shell's trial leaves out its resources, which grow with the other sections", async () => {
  expect(await triedPaths("shell")).toEqual(["/page"]);
});

test("of many content pages a few are tried, and after an edit only what it changed", async () => {
  const routes = [{ path: "/page" }, ...Array.from({ length: 10_000 }, (_, n) => contentPage(`/${n}`))];
  expect(await triedPaths("blog", { routes })).toEqual(["/page", "/0", "/1", "/2", "/3", "/4", "/list.xml"]);

  const edited = routes.with(7001, contentPage("/7000", "edited"));
  expect(await triedPaths("blog", { routes: edited })).toEqual(["/7000"]);
  const data = { hu: { list: "new.json" }, en: {} };
  expect(await triedPaths("blog", { routes: edited, data })).toEqual(["/page", "/list.xml"]);
});
