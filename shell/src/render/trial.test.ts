import { trial } from "./trial";

async function triedUrls(name) {
  const release = { name, modules: {}, routes: [{ path: "/page" }], resources: [{ path: "/list.xml" }] };
  const setup = { releases: [release], settings: { basePath: "", defaultLang: "hu" } };
  const events = [];
  await trial({ setup, readJson: () => ({ pages: [], resources: [] }) }, name, async (url) => {
    events.push(url);
    setImmediate(() => events.push("turn"));
    return [];
  });
  return [...events];
}

test("a section's pages and resources are tried in both languages, and the event loop turns between them", async () => {
  expect(await triedUrls("news")).toEqual([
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
  expect(await triedUrls("shell")).toEqual(["/page", "turn", "/en/page"]);
});
