/**
 * The fixtures are what version 0.1 read and wrote: a content folder with every key, and a store with
 * two releases of people, built against contract 1. Never edit or remake them: every later version
 * has to open them.
 */
import { execFileSync } from "node:child_process";
import path from "node:path";
import { labsite, ROOT, scratch, startSite } from "./support/labsite";
import { currentRelease, get, untilHealth } from "./support/probe";
import { expect, open, test } from "./support/test";

const FIXTURES = path.join(ROOT, "e2e/fixtures/format-1");
const CONTENT = path.join(FIXTURES, "content");
let store, site;

test.beforeAll(async () => {
  store = await scratch();
  execFileSync("tar", ["-xzf", path.join(FIXTURES, "store.tar.gz"), "-C", store]);
  site = await startSite({ content: CONTENT, args: ["--section", `people=${path.join(store, "people")}`] });
});
test.afterAll(() => site?.stop());

test("a content folder of format 1 has no fault, and its pages show what it says", async () => {
  const { stdout } = await labsite(["check", "--content", CONTENT, "--data", await scratch()]);
  expect(stdout).toMatch(/^Checked \d+ pages: 0 errors and 0 warnings/);
  for (const [url, text] of [
    ["/", "First snow"],
    ["/blocks", "Field notes"],
    ["/education/COURSE01", "Crevasses"],
    ["/education/archive/2025-26-2/COURSE01", "Old Ice"],
    ["/education/projects", "Melting points"],
    ["/education/projects/schedule", "Hailstones"],
    ["/education/imsc-conference", "Snowflakes"],
    ["/research", "Permafrost"],
    ["/publications", "On Icicles"],
  ])
    expect(await get(site, url), url).toMatchObject({ status: 200, text: expect.stringContaining(text) });
});

test("a section built against contract 1 fills slots, hydrates and navigates in this shell", async ({
  page,
}) => {
  await open(page, `${site.url}/en/`);
  await page.locator('#members a[href="/en/member/kiss"]').first().click();
  for (const text of ["Studies icebergs.", "Glaciology", "On Icicles"])
    await expect(page.getByRole("main")).toContainText(text);
  await open(page, `${site.url}/en/contact`);
  await expect(page.getByRole("main")).toContainText("1 Snow Street");
});

test("a store of format 1 rolls back, and takes a new release", async () => {
  async function bioAfter(...args: string[]) {
    const result = await labsite([...args, "people", "--to", store]);
    expect(result, result.stderr).toMatchObject({ code: 0 });
    await untilHealth(site, { release: (await currentRelease(store, "people")).id }, { section: "people" });
    return JSON.parse((await get(site, "/v1/data/member/kiss")).text).short_bio;
  }
  expect(await bioAfter("rollback")).toContain("Studies snow.");
  expect(await bioAfter("publish", "--content", CONTENT, "--data", await scratch())).toContain(
    "Studies glaciers.",
  );
});
