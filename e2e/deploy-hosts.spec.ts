import { readdir } from "node:fs/promises";
import path from "node:path";
import { scratch, startSite } from "./support/labsite";
import { bareContent, get, makeCurrent, publishProbe, revised, untilHealth, withText } from "./support/probe";
import { hostStore } from "./support/store-host";
import { expect, open, test } from "./support/test";

test.describe.configure({ mode: "serial" });

let store, host, content, site, one, two;

const start = async (data = "") =>
  (site = await startSite({ content, data, args: ["--section", `probe=${host.url}/probe`] }));
const expectServed = async (text: string) => {
  expect((await get(site, `/probe?n=${Math.random()}`)).text).toContain(`page ${text}, read ${text}`);
};

test.beforeAll(async () => {
  store = await scratch();
  one = await publishProbe(store, "one");
  two = await withText(store, one, "two");
  host = await hostStore(store);
  content = await bareContent();
});
test.afterAll(async () => {
  await site?.stop();
  host?.stop();
});

test("while a section has never been reachable, unmatched paths are 503, until it arrives by itself", async () => {
  host.mode = "refuses";
  await start();
  await untilHealth(site, { state: "missing", unreachable: expect.stringContaining("cannot be read") });
  const statuses = () =>
    Promise.all(["/", "/probe", "/nothing", "/v1/probe"].map(async (url) => (await get(site, url)).status));
  expect(await statuses()).toEqual([200, 503, 503, 503]);

  host.mode = "works";
  await untilHealth(site, { state: "live", release: one.id });
  expect(await statuses()).toEqual([200, 200, 404, 200]);
});

test("a release that does not fit, takes a route or throws is refused with its reason", async () => {
  const page = (path) => ({ routes: [...one.routes, { ...one.routes[0], path }] });
  for (const [release, reason] of [
    [revised(one, { contract: 99 }), "it needs contract version 99"],
    [revised(one, { shared: { ...one.shared, react: "^99.0.0" } }), "it needs react ^99.0.0"],
    [revised(one, page("/search")), "the route /search belongs to shell"],
    [revised(one, page("/healthz")), "the route /healthz belongs to the server"],
    [await withText(store, one, "throws"), "/probe/more fails: thrown on purpose"],
  ]) {
    await makeCurrent(store, release);
    const refused = { release: release.id, reason: expect.stringContaining(reason) };
    await untilHealth(site, { release: one.id, refused });
    expect(site.log()).toContain(`probe: release ${release.id} is refused: ${reason}`);
  }
  await expectServed("one");
});

test("when the host serves junk, an altered file or a path out of the mirror, the last good release stays", async () => {
  await makeCurrent(store, revised(one, { files: { ...one.files, "../../escaped.js": one.id } }));
  await untilHealth(site, { release: one.id, unreachable: expect.stringContaining("not a path in a store") });
  expect((await readdir(site.data, { recursive: true })).join()).not.toContain("escaped");

  host.mode = "junk";
  await untilHealth(site, { release: one.id, unreachable: "section.json is not JSON" });

  await makeCurrent(store, two);
  host.mode = "alters";
  await untilHealth(site, { refused: { reason: expect.stringContaining("does not match its hash") } });
  await expectServed("one");
});

test("when the host alters, refuses or hangs, a restart still serves the last good release", async () => {
  for (const mode of ["alters", "refuses", "hangs"]) {
    host.mode = mode;
    await site.stop();
    await start(site.data);
    await expectServed("one");
  }
});

test("a tab that has its site map keeps to that release, and one that has none takes the new", async ({
  page,
}) => {
  const idle = await page.context().newPage();
  await open(idle, `${site.url}/probe`);
  await open(page, `${site.url}/probe`);
  await Promise.all([
    page.waitForResponse("**/assets/maps/*"),
    page.locator('header a[href="/"]').first().hover(),
  ]);
  host.mode = "works";
  await untilHealth(site, { release: two.id });
  await expectServed("two");

  await page.getByRole("link", { name: "More" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("more one");
  await idle.getByRole("link", { name: "More" }).click();
  await expect(idle.getByRole("heading", { level: 1 })).toHaveText("more two");
});

test("a second shell takes a section from a running site, and fetches an older tab's files when asked", async ({
  page,
  ownSite,
}) => {
  const replica = await ownSite({
    content,
    args: ["--section", `probe=${site.url}/assets/sections/probe/`],
  });
  await open(page, `${replica.url}/probe`);
  await page.getByRole("link", { name: "More" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("more two");

  const oldFile = `files/${one.data.hu.text}`;
  const mirrored = async () => (await readdir(replica.data, { recursive: true })).join();
  expect(await mirrored()).not.toContain(path.normalize(oldFile));
  expect((await get(replica, `/assets/sections/probe/${oldFile}`)).text).toBe('"one"');
  expect(await mirrored()).toContain(path.normalize(oldFile));
});
