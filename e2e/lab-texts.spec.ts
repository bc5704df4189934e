import path from "node:path";
import { violations } from "./support/axe";
import { edit, smallLabWith } from "./support/content";
import { serveFiles } from "./support/file-server";
import { labsite, scratch, startSite, warmDataFolder } from "./support/labsite";
import { expect, open, test } from "./support/test";

// A Polish lab that has translated a few texts, and edits them while its site runs.
test.describe.configure({ mode: "serial" });

let content, site;

test.beforeAll(async () => {
  content = await smallLabWith({
    "site.yaml": "name: Pracownia\nlanguages: [pl, en]\n",
    "shell/i18n/pl.yaml": "skipToContent: Przejdź do treści\n",
    "people/i18n/pl.yaml": "menuEntry: Kontakt\ncontact:\n  title: Napisz do nas\n",
  });
  site = await startSite({ content });
});
test.afterAll(() => site?.stop());

async function expectTexts(page, url, title) {
  const english = page.locator("main [lang=en]");
  await open(page, `${url}/research`);
  await expect(english).toHaveText(["Research", "No research is listed here yet."]);
  await page.evaluate(() => (window.sameDocument = true));
  await page.getByRole("banner").getByRole("link", { name: "Kontakt" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
  await expect(english).toHaveText(["No contact details have been published yet."]);
  expect(await page.evaluate(() => window.sameDocument)).toBe(true);
  expect(await page.locator("body").innerText()).not.toContain("\u2063");
  const catalog = await (await page.request.get(`${url}/assets/i18n/pl.json`)).json();
  expect(catalog).toMatchObject({ skipToContent: "Przejdź do treści", menu: "Menu" });
}

test("a missing text is in English and marked, in the HTML and after navigation", async ({
  page,
  request,
}) => {
  const html = await (await request.get(`${site.url}/contact`)).text();
  expect(html).toContain('<bdi lang="en">No contact details have been published yet.</bdi>');
  const complete = await (await request.get(`${site.url}/en/contact`)).text();
  expect(complete).not.toMatch(/<bdi|Napisz|Przejdź/);
  expect(site.log().match(/labsite texts pl/g)).toHaveLength(1);
  await expectTexts(page, site.url, "Napisz do nas");
  expect(await violations(page)).toEqual([]);
});

test("a saved text replaces the cached page's, and is exported", async ({ page, request }) => {
  const { stdout } = await labsite(["texts", "pl", "--content", content]);
  expect(stdout).toMatch(/people.i18n.pl\.yaml: added \d+ keys/);
  await edit(path.join(content, "people/i18n/pl.yaml"), "Napisz do nas", "Dane kontaktowe");
  await expect
    .poll(async () => (await request.get(`${site.url}/contact`)).text())
    .toContain("<h1>Dane kontaktowe</h1>");
  await expectTexts(page, site.url, "Dane kontaktowe");

  const folder = await scratch();
  const result = await labsite(["export", folder, "--content", content, "--data", await warmDataFolder()]);
  expect(result.code, result.stderr).toBe(0);
  const files = await serveFiles(folder);
  await expectTexts(page, files.url, "Dane kontaktowe").finally(files.stop);
});
