import { cp, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { BIN, ROOT, scratch } from "../../e2e/support/labsite";
import { pack, run, serve } from "../../e2e/support/npm";
import { expect, open, test } from "../../e2e/support/test";
import { findLosses } from "./find-losses";
import { COURSE, readOldLab, redeem, releasesOf, SCAFFOLD, SHIPPED, type OldLab } from "./old-lab";

let old: OldLab;
let site: Awaited<ReturnType<typeof serve>> | undefined;

test.beforeAll(() => (old = readOldLab()));
test.afterEach(async ({ page }) => {
  await page.close();
  await site?.stop();
  if (site && test.info().errors.length > 0) console.log(site.log().slice(0, 5000));
  site = undefined;
});

/** A new folder with copies of the old lab's folders, under their own names. */
async function labWith(...parts: string[]) {
  const lab = await scratch();
  for (const part of parts) await cp(part, path.join(lab, path.basename(part)), { recursive: true });
  return lab;
}

/** `start` may serve the stored releases first. Waits until it has replaced those whose code has changed. */
async function untilRepublished(url: string, sections: string[]) {
  for (const name of sections) {
    const bundle = `${name === "shell" ? name : `mfe-${name}`}/dist/server.cjs`;
    const [then, now] = await Promise.all([old.checkout, ROOT].map((root) => readFile(`${root}/${bundle}`)));
    if (then.equals(now)) continue;
    const isReplaced = async () => ![undefined, old.releases[name]].includes((await releasesOf(url))[name]);
    await expect.poll(isReplaced, { message: `${name} is published again`, timeout: 120_000 }).toBe(true);
  }
}

/** Goes from the home page into a member's page and the scaffold's, with no page load or console error. */
async function expectToHydrate(page, url: string) {
  await open(page, `${url}/en/`);
  await page.evaluate(() => (window.sameDocument = true));
  await page.getByRole("link", { name: /Tűzkő/ }).first().click();
  await expect(page.getByRole("heading", { level: 1, name: /Tűzkő/ })).toBeVisible();
  await page.getByRole("banner").getByRole("link", { name: "Notices" }).click();
  await expect(page.getByRole("heading", { name: "Edit the content" })).toBeVisible();
  expect(await page.evaluate(() => window.sameDocument)).toBe(true);
}

async function expectOldPoints(lab: string) {
  const exported = async (...flags: string[]) =>
    (await run(lab, "node", BIN, "bonus", "export", "--course", COURSE, ...flags)).stdout;
  expect({ totals: await exported(), detail: await exported("--detail") }).toEqual(old.points);
}

async function expectOldTokens(url: string) {
  expect(await redeem(url, "XYZ789", old.tokens.used)).toBe(409);
  expect(await redeem(url, "XYZ789", old.tokens.revoked)).toBe(400);
  expect(await redeem(url, "XYZ789", old.tokens.unused)).toBe(200);
}

test("started on the old content and data folders, it keeps every address and point", async () => {
  const lab = await labWith(old.content, old.data, old.store);
  site = await serve(lab, "node", BIN, "start");
  await untilRepublished(site.url, SHIPPED);
  expect.soft(await findLosses(site.url, Object.entries(old.replies))).toEqual([]);
  await expectOldPoints(lab);
  await expectOldTokens(site.url);
});

test("as a replica of the old store, it keeps every address, and takes the old backup", async ({ page }) => {
  const lab = await labWith(old.store);
  await cp(`${old.content}/files`, `${lab}/content/files`, { recursive: true });
  // In the order in which `start` takes them by itself, which is the order of the search's entries.
  const sections = Object.keys(old.releases).filter((name) => SHIPPED.includes(name));
  const stores = sections.map((name) => `  ${name}: ../store/${name}\n`).join("");
  const settings = await readFile(`${old.content}/site.yaml`, "utf8");
  await writeFile(`${lab}/content/site.yaml`, settings.replace(/^sections:\n/m, `$&${stores}`));
  await run(lab, "node", BIN, "bonus", "restore", old.backup);

  site = await serve(lab, "node", BIN, "start");
  expect.soft(await findLosses(site.url, Object.entries(old.replies))).toEqual([]);
  await expectOldPoints(lab);
  await expectOldTokens(site.url);
  await expectToHydrate(page, site.url);
});

test("the old scaffold and mfe-people type-check, build and run with today's package", async ({ page }) => {
  const lab = await labWith(old.content, old.data, old.store, old.scaffold);
  const scaffold = path.join(lab, path.basename(old.scaffold));
  await cp((await pack()).tarball, `${lab}/labsite.tgz`);
  await run(scaffold, "npm", "install");
  await run(scaffold, "npm", "test");

  // Inside the scaffold, mfe-people finds the same installed packages.
  const people = path.join(scaffold, "mfe-people");
  for (const part of ["package.json", "rspack.config.ts", "src", "assets"])
    await cp(`${old.checkout}/mfe-people/${part}`, `${people}/${part}`, { recursive: true });
  await cp(`${scaffold}/tsconfig.json`, `${people}/tsconfig.json`);

  const bin = path.join(scaffold, "node_modules/labsite/cli/bin/labsite.cjs");
  for (const [name, project, content] of [
    [SCAFFOLD, scaffold, `${scaffold}/content`],
    ["people", people, `${lab}/content`],
  ]) {
    await run(project, "node", `${scaffold}/node_modules/typescript/bin/tsc`);
    await run(project, "npm", "run", "build");
    const folders = ["--from", "dist", "--to", `${lab}/store`, "--content", content];
    await run(project, "node", bin, "publish", name, ...folders);
  }

  site = await serve(lab, "node", bin, "start", "--section", `people=${lab}/store/people`);
  await untilRepublished(
    site.url,
    SHIPPED.filter((name) => name !== "people"),
  );
  for (const name of [SCAFFOLD, "people"]) {
    const { id } = JSON.parse(await readFile(`${lab}/store/${name}/section.json`, "utf8"));
    await expect.poll(() => releasesOf(site.url), { timeout: 120_000 }).toMatchObject({ [name]: id });
  }
  const theirs = new RegExp(`^(/en)?/($|contact|${SCAFFOLD}|education/${COURSE}$)|/member/`);
  const replies = Object.entries(old.replies).filter(([address]) => theirs.test(address));
  expect.soft(await findLosses(site.url, replies)).toEqual([]);
  await expectToHydrate(page, site.url);
});
