import { existsSync } from "node:fs";
import { appendFile, cp, mkdir, readFile, rename, symlink, writeFile } from "node:fs/promises";
import path from "node:path";
import { edit } from "./support/content";
import { copyOfSample, labsite, ROOT, scratch } from "./support/labsite";
import { copyOfCheckout, run, serve } from "./support/npm";
import { put } from "./support/probe";
import { expect, open, test } from "./support/test";

test.setTimeout(300_000);

async function expectOnSite(page, url: string) {
  await open(page, `${url}/en/`);
  await page.getByRole("banner").getByRole("link", { name: "Lab news" }).click();
  await expect(page.getByRole("heading", { name: "Edit the content" })).toBeVisible();
  await open(page, `${url}/search?q=ujraforditas`);
  await page
    .getByRole("main")
    .getByRole("link", { name: /Lab news/ })
    .click();
  await expect(page.getByRole("heading", { name: "Írd át a tartalmat" })).toBeVisible();
}

test.describe("a project of its own", () => {
  test.describe.configure({ mode: "serial" });
  let project: string;

  test("with only the packed package, it installs, type-checks, tests and publishes", async () => {
    const caller = await scratch();
    await labsite(["new-section", "lab-news"], { cwd: caller });
    project = path.join(await scratch(), "moved");
    await rename(path.join(caller, "mfe-lab-news"), project);

    await run(project, "npm", "install");
    await run(project, "npm", "run", "check");
    expect((await run(project, "npm", "test")).stderr).toContain("2 passed, 2 total");
    expect((await run(project, "npm", "run", "release")).stdout).toContain("Published lab-news");
  });

  test("one setting puts it on the sample site, in the menu and in the search", async ({ page, ownSite }) => {
    const content = await copyOfSample();
    await appendFile(path.join(content, "site.yaml"), `sections:\n  lab-news: ${project}/store/lab-news\n`);
    await expectOnSite(page, (await ownSite({ content })).url);
  });

  test("labsite dev compiles the installed shell, and shows an edit with no reload", async ({ page }) => {
    const site = await serve(project, "node", "node_modules/labsite/cli/bin/labsite.cjs", "dev", "lab-news");
    try {
      await open(page, `${site.url}/en/lab-news`);
      await page.evaluate(() => (window.sameDocument = true));
      await edit(path.join(project, "src/overview/overview-page.tsx"), "</Page>", "<p>Edited</p></Page>");
      await expect(page.getByText("Edited")).toBeVisible();
      expect(await page.evaluate(() => window.sameDocument)).toBe(true);
      await page.close();
    } finally {
      await site.stop();
    }
  });

  test("the guide's example shares a record, a slot and blocks with the site", async ({ page, ownSite }) => {
    const content = await copyOfSample();
    const guide = await readFile(path.join(ROOT, "docs/sections.md"), "utf8");
    for (const [, file, text] of guide.matchAll(/^`([\w./-]+)`.*:\n\n```\w+\n([^]*?)^```/gm))
      await put(file.startsWith("shell/") ? content : project, file, text);
    await run(project, "npm", "run", "check");
    await run(project, "npm", "run", "build");
    await run(project, "npx", "labsite", "publish", "tools", "--from", "dist", "--to", "store");
    await appendFile(path.join(content, "site.yaml"), `sections:\n  tools: ${project}/store/tools\n`);

    const site = await ownSite({ content });
    await expect(async () => {
      await open(page, `${site.url}/en/open-day`);
      await expect(page.getByRole("main").getByRole("listitem")).toHaveText(["Packet Sieve"], {
        timeout: 500,
      });
    }).toPass();
    await page.getByRole("link", { name: "Firmware Lantern" }).click();
    await expect(page).toHaveURL(/\/en\/tools$/);
    await open(page, `${site.url}/en/member/tuzko`);
    await expect(page.locator("#tools")).toHaveText("ToolsPacket Sieve");

    await edit(path.join(content, "shell/pages/open-day.md"), "[lantern]", "[lantren]");
    const { code, stdout } = await labsite(["check", "--content", content, "--data", site.data]);
    expect(stdout).toContain('open-day.md:3: error: Unknown tool "lantren"');
    expect(code).toBe(1);
  });

  test("the build fails on an import that the shell does not share", async () => {
    await edit(
      path.join(project, "src/tool-list.tsx"),
      "export interface",
      'export { NavLink } from "react-router-dom";\nexport interface',
    );
    await expect(run(project, "npm", "run", "build")).rejects.toThrow(
      /tool-list.tsx: the shell does not share NavLink of react-router-dom/,
    );
  });
});

test("in a checkout it is a workspace folder, and is served with its menu entry", async ({ page }) => {
  const checkout = await copyOfCheckout();
  await symlink(path.join(ROOT, "node_modules"), path.join(checkout, "node_modules"), "junction");
  for (const dist of ["cli/dist", "shell/dist"])
    await cp(path.join(ROOT, dist), path.join(checkout, dist), { recursive: true });

  await run(checkout, "node", "cli/bin/labsite.cjs", "new-section", "lab-news");
  const folder = path.join(checkout, "mfe-lab-news");
  expect(await readFile(path.join(folder, "package.json"), "utf8")).toContain('"labsite": "workspace:*"');
  // The link that pnpm makes of that.
  await mkdir(path.join(folder, "node_modules"));
  await symlink(checkout, path.join(folder, "node_modules/labsite"), "junction");
  await run(checkout, "node", "scripts/build.mjs", "mfe-lab-news");

  await writeFile(path.join(checkout, "content/site.yaml"), "name: Lab\nmenu: { to: /, label: Home }");
  const site = await serve(checkout, "node", "cli/bin/labsite.cjs", "start");
  await expectOnSite(page, site.url).finally(() => site.stop());
});

test("the calling project's tarball is named from the new folder", async () => {
  const caller = await scratch();
  await writeFile(path.join(caller, "package.json"), '{"dependencies": {"labsite": "file:vendor/a.tgz"}}');
  await labsite(["new-section", "news"], { cwd: caller });
  const { devDependencies } = JSON.parse(await readFile(path.join(caller, "mfe-news/package.json"), "utf8"));
  expect(devDependencies.labsite).toBe("file:../vendor/a.tgz");

  const again = await labsite(["new-section", "news"], { cwd: caller });
  expect(again).toMatchObject({ code: 1, stderr: expect.stringContaining("already exists") });
});

for (const [name, cause] of [
  ["people", 'There is a section "people" already'],
  ["contact", "The page /contact belongs to people"],
  ["en", "for itself"],
  ["../News", "only lower-case letters"],
]) {
  test(`the name ${name} is refused`, async () => {
    const cwd = await scratch();
    const result = await labsite(["new-section", name], { cwd });
    expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
    expect(existsSync(path.join(cwd, `mfe-${name}`))).toBe(false);
  });
}
