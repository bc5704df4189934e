import { cp, readFile } from "node:fs/promises";
import path from "node:path";
import { labsite, SAMPLE, scratch, startSite } from "./support/labsite";
import { bareContent, currentRelease, get, put, untilHealth } from "./support/probe";
import { hostStore } from "./support/store-host";
import { expect, open, test } from "./support/test";

const NEW_COURSE = "VIHIAV99";
/** What a team is promised, from the end of its command. */
const LIVE_WITHIN_MS = 5000;
let store, teamContent, host, site;

async function deploy(...args: string[]) {
  const result = await labsite([...args, "education", "--to", store]);
  expect(result, result.stderr).toMatchObject({ code: 0 });
  const { id } = await currentRelease(store, "education");
  if (site) await untilHealth(site, { release: id }, { section: "education", timeout: LIVE_WITHIN_MS });
}

test.beforeAll(async () => {
  [store, teamContent] = [await scratch(), await scratch()];
  await cp(path.join(SAMPLE, "education"), path.join(teamContent, "education"), { recursive: true });
  await cp(path.join(SAMPLE, "files"), path.join(teamContent, "files"), { recursive: true });
  await put(teamContent, "site.yaml", "name: Education team");
  await deploy("publish", "--content", teamContent);
  host = await hostStore(store);
  const content = await bareContent({}, ["education"]);
  site = await startSite({ content, args: ["--section", `education=${host.url}/education`] });
});
test.afterAll(async () => {
  await site?.stop();
  host?.stop();
});

test("a new course goes live with its read, a reload shows it, and a rollback takes both back", async ({
  page,
}) => {
  const tile = page.locator(`main a[href="/education/${NEW_COURSE}"]`);
  const statuses = async () => [
    (await get(site, `/education/${NEW_COURSE}`)).status,
    (await get(site, `/v1/data/education/${NEW_COURSE}`)).status,
  ];
  await open(page, `${site.url}/education`);
  expect(await statuses()).toEqual([302, 404]);

  const course = await readFile(path.join(teamContent, "education/courses/VIHIAV34.yaml"), "utf8");
  await put(teamContent, `education/courses/${NEW_COURSE}.yaml`, course.replaceAll("VIHIAV34", NEW_COURSE));
  await deploy("publish", "--content", teamContent);
  expect(await statuses()).toEqual([200, 200]);
  await page.reload();
  await expect(tile).toBeVisible();

  await deploy("rollback");
  expect(await statuses()).toEqual([302, 404]);
  await page.reload();
  await expect(page.locator('main a[href="/education/VIHIAV34"]').first()).toBeVisible();
  await expect(tile).toHaveCount(0);
});
