import { cp, mkdir, symlink } from "node:fs/promises";
import path from "node:path";
import { edit } from "./support/content";
import { copyOfSample, issueToken, labsite, ROOT, scratch, startSite } from "./support/labsite";
import { expect, open, test } from "./support/test";

/** A copy of research's source, to edit without touching the checkout. */
async function copyOfResearch() {
  const project = await scratch();
  for (const part of ["src", "assets", "rspack.config.ts", "package.json"]) {
    await cp(path.join(ROOT, "mfe-research", part), path.join(project, "research", part), {
      recursive: true,
    });
  }
  await symlink(path.join(ROOT, "node_modules"), path.join(project, "node_modules"));
  await mkdir(path.join(project, "research/node_modules"));
  await symlink(ROOT, path.join(project, "research/node_modules/labsite"));
  return path.join(project, "research");
}

test.describe("labsite dev with one section from source", () => {
  test.describe.configure({ mode: "serial" });
  let site, section, content;

  test.beforeAll(async () => {
    [section, content] = await Promise.all([copyOfResearch(), copyOfSample()]);
    site = await startSite({ command: "dev", args: ["research"], content, cwd: section });
  });
  test.afterAll(() => site.stop());

  test("an edit of a component or a stylesheet shows, and keeps the page's state", async ({ page }) => {
    await open(page, `${site.url}/en/research`);
    const project = page.locator("#past-projects details").first();
    await project.locator("summary").click();

    await edit(
      path.join(section, "src/overview/research-page.tsx"),
      /title=\{t\("title"\)\}/,
      'title="Edited"',
    );
    await expect(page.getByRole("heading", { name: "Edited" })).toBeVisible();
    await edit(
      path.join(section, "src/overview/projects.module.css"),
      /$/,
      " summary { letter-spacing: 3px; }",
    );
    await expect(project.locator("summary")).toHaveCSS("letter-spacing", "3px");
    await expect(project).toHaveAttribute("open");

    await page.reload();
    await expect(page.getByRole("heading", { name: "Edited" })).toBeVisible();
  });

  test("an edit of a translation or of the content shows", async ({ page }) => {
    await open(page, `${site.url}/en/research`);
    await edit(path.join(section, "assets/i18n/en.json"), /"Prototypes"/, '"Things we built"');
    await expect(page.getByRole("heading", { name: "Things we built" })).toBeVisible();
    await edit(path.join(content, "site.yaml"), /en: Sponsors/, "en: Friends");
    await expect(page.getByRole("link", { name: "Friends" })).toBeVisible();
  });

  test("the sections from the local build work in the development shell", async ({ page }) => {
    await open(page, `${site.url}/en/research`);
    await page.getByRole("link", { name: "About Us" }).click();
    await page.getByRole("link", { name: /Várhelyi/ }).click();
    await expect(page.locator("#courses")).toContainText("Software Security");
  });
});

test("against a deployed site, a team with no other content gets its sections and reads", async ({
  page,
  baseURL,
  ownSite,
}) => {
  const site = await ownSite({
    command: "dev",
    args: ["research", "--against", baseURL],
    content: await scratch(),
  });
  await open(page, `${site.url}/en/member/varhelyi`);
  await expect(page.locator("#courses")).toContainText("Software Security");

  const token = await issueToken(site.data);
  const reply = await page.request.post(`${site.url}/v1/bonus-point`, {
    data: { neptun: "ABC123", token },
  });
  expect(await reply.json()).toEqual({ status: "success" });
});

test("a section whose source is not here is named", async () => {
  const { code, stderr } = await labsite(["dev", "reserch", "--port", "0", "--data", await scratch()]);
  expect([code, stderr]).toEqual([
    1,
    expect.stringContaining('The source of a section "reserch" is not here.'),
  ]);
});
