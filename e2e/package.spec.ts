import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { copyOfCheckout, install, pack, run, serve } from "./support/npm";
import { expect, open, test } from "./support/test";

test.setTimeout(300_000);

async function expectWorkingLab(lab: string, page) {
  const installed = await readdir(path.join(lab, "node_modules"));
  for (const tool of ["pnpm", "@rspack", "@swc", "typescript"]) expect(installed).not.toContain(tool);

  await run(lab, "npx", "labsite", "init", ".");
  const site = await serve(lab, "npx", "labsite", "start");
  try {
    const { status, sections } = await (await fetch(`${site.url}/healthz`)).json();
    expect(status).toBe("ok");
    expect(Object.keys(sections)).toEqual(
      expect.arrayContaining(["shell", "education", "research", "publications", "people", "students"]),
    );
    await open(page, `${site.url}/en/`);
    await page.getByRole("banner").getByRole("link", { name: "Publications" }).click();
    await expect(page.getByRole("heading", { name: "Lab Publications" })).toBeVisible();
    await page.close();
  } finally {
    await site.stop();
  }
  // The signal went to npx, and has to reach the server behind it.
  await expect(() => expect(fetch(site.url, { method: "HEAD" })).rejects.toThrow()).toPass({
    timeout: 10_000,
  });
  expect((await run(lab, "npx", "labsite", "check")).stdout).toContain("0 errors and 0 warnings");
}

test("the tarball has no tests, and serves the sample with no build tools", async ({ page }) => {
  const { tarball, files } = await pack();
  const unwanted = /^(e2e|bench|api|cli\/src|mfe-[^/]+\/src)\/|^(?!cli\/templates).*\.test/;
  expect(files.filter((file) => unwanted.test(file))).toEqual([]);
  await expectWorkingLab(await install(tarball), page);
});

test("a git URL builds itself and serves the sample, and a new section takes labsite from it too", async ({
  page,
}) => {
  const repository = await copyOfCheckout();
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"];
  await run(repository, "git", "init");
  await run(repository, "git", "add", ".");
  await run(repository, "git", ...author, "commit", "--quiet", "--message", "The working tree");

  const url = `git+${pathToFileURL(repository)}`;
  const lab = await install(url);
  await expectWorkingLab(lab, page);

  await run(lab, "npx", "labsite", "new-section", "news");
  const { devDependencies } = JSON.parse(await readFile(path.join(lab, "mfe-news/package.json"), "utf8"));
  expect(devDependencies.labsite).toBe(url);
});
