import { cp } from "node:fs/promises";
import path from "node:path";
import { labsite, ROOT, scratch, warmDataFolder } from "./support/labsite";
import { currentRelease, get, put } from "./support/probe";
import { expect, test } from "./support/test";

/** Each kind of file, as version 0.1 read it. Never edit it: every later version has to open it. */
const CONTENT = path.join(ROOT, "e2e/fixtures/format-1/content");

test("a content folder of format 1 has no fault, and its pages show what it says", async ({ ownSite }) => {
  const data = await warmDataFolder();
  const { stdout } = await labsite(["check", "--content", CONTENT, "--data", data]);
  expect(stdout).toMatch(/^Checked \d+ pages: 0 errors and 0 warnings/);
  const site = await ownSite({ content: CONTENT, data });
  for (const [url, text] of [
    ["/", "First snow"],
    ["/blocks", "Field notes"],
    ["/education/COURSE01", "Crevasses"],
    ["/education/archive/2025-26-2/COURSE01", "Old Ice"],
    ["/education/projects", "Melting points"],
    ["/education/projects/schedule", "Hailstones"],
    ["/education/imsc-conference", "Snowflakes"],
    ["/member/kiss", "Studies glaciers."],
    ["/contact", "1 Snow Street"],
    ["/research", "Permafrost"],
    ["/publications", "On Icicles"],
  ])
    expect(await get(site, url), url).toMatchObject({ status: 200, text: expect.stringContaining(text) });
});

test("a store of format 1 takes a new release, and rolls back to its old one", async () => {
  const cwd = await scratch();
  await cp(path.join(ROOT, "e2e/fixtures/contract-1"), cwd, { recursive: true });
  const current = () => currentRelease(path.join(cwd, "store"), "veteran");
  const run = async (...args: string[]) =>
    expect(await labsite([...args, "veteran", "--to", "store"], { cwd })).toMatchObject({ code: 0 });
  const old = await current();
  await cp(path.join(cwd, "store/veteran/builds", old.build), cwd, { recursive: true });
  await put(cwd, "content/veteran/pages/veteran/new.md", "# New");

  await run("publish", "--from", ".", "--keep", "1");
  expect((await current()).id).not.toBe(old.id);
  await run("rollback");
  // Its time is that of the rollback, so that calendars see an update.
  expect(await current()).toEqual({ ...old, publishedAt: expect.not.stringContaining(old.publishedAt) });
});
