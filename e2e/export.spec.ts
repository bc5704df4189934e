import { readdir, readFile } from "node:fs/promises";
import { crawl } from "./support/crawl";
import { serveFiles } from "./support/file-server";
import { labsite, scratch, warmDataFolder } from "./support/labsite";
import { ROUTES } from "./support/routes";
import { expect, open, test } from "./support/test";

const titles = (page) => page.locator("main section li > h3");

let folder, site;
test.beforeAll(async () => {
  folder = await scratch();
  site = await serveFiles(folder, "/~lab");
  const env = { PUBLIC_URL: site.url };
  const output = await labsite(["export", folder, "--data", await warmDataFolder()], { env });
  expect(output).toMatchObject({ code: 0, stderr: "", stdout: expect.not.stringContaining("warning") });
});
test.afterAll(() => site.stop());

test("under a sub-path, the sample has no dead link, anchor or file", async () => {
  const { dead, pages } = await crawl(site.url, { slashRedirects: true });
  expect(dead).toEqual([]);
  expect(pages).toBeGreaterThan(300);
});

test("each URL of the sitemap answers with no redirect, and is its page's canonical link", async () => {
  const sitemap = await readFile(`${folder}/sitemap.xml`, "utf8");
  const urls = [...sitemap.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) => url);
  expect(urls.length).toBeGreaterThan(300);
  for (const url of urls) {
    const reply = await fetch(url, { redirect: "manual" });
    expect(reply.status, url).toBe(200);
    expect(/rel="canonical" href="(.*?)"/.exec(await reply.text())[1]).toBe(url);
  }
});

test("the folder has the feeds, replies and PDFs, and no server code", async () => {
  const read = (file) => readFile(`${folder}/${file}`, "utf8");
  expect(await read("sitemap.xml")).toContain(`<loc>${site.url}/en/research/</loc>`);
  expect(await read("en/education/VIHIMA21/calendar.ics")).toContain("BEGIN:VEVENT");
  expect(await read("publications/paper/halmai2022fail/paper.pdf")).toMatch(/^%PDF/);
  expect(await read("v1/data/education/VIHIMA21.en.json")).toContain("Threat modelling");
  expect(await read("v1/data/education/VIHIMA21.hu.json")).not.toContain("Threat modelling");
  expect(JSON.parse(await read("assets/i18n/en.json"))).toHaveProperty("skipToContent");
  expect((await readdir(folder, { recursive: true })).filter((file) => file.endsWith(".cjs"))).toEqual([]);
});

test("a year later, every route hydrates with no error and keeps its address", async ({ page }) => {
  await page.clock.setFixedTime(Date.now() + 366 * 86_400_000);
  for (const [index, route] of ROUTES.entries()) {
    const url = site.url + (index % 2 ? "/en" : "") + route;
    expect((await open(page, url)).status(), route).toBe(200);
    await expect(page).toHaveURL(url);
  }
});

test("as the export ages, past rows and years follow the clock", async ({ page }) => {
  await page.clock.setFixedTime("2027-02-15T23:30:00Z");
  await open(page, `${site.url}/en/education/VIHIMA21`);
  await expect(page.getByRole("row", { name: /\(past\)/ })).toHaveCount(2);
  await page.clock.setFixedTime("2040-12-01T12:00:00Z");
  await open(page, `${site.url}/en/education/projects`);
  await expect(page.getByRole("main")).toContainText("2041");
  await expect(page).toHaveTitle(/ - 2041 · /);
  await expect(page.getByRole("contentinfo")).toContainText("© 2040");
});

test("the browser navigates between sections and pages on, with no new document", async ({ page }) => {
  await open(page, `${site.url}/en/`);
  const documents = [];
  page.on("request", (request) => request.isNavigationRequest() && documents.push(request.url()));
  await page.getByRole("link", { name: /Várhelyi/ }).click();
  await page.getByRole("link", { name: /Software Security/ }).click();
  await expect(page.getByRole("row", { name: /Threat modelling/ })).toContainText("Várhelyi E.");
  await page.getByRole("banner").getByRole("link", { name: "Publications" }).click();
  await expect(titles(page)).toHaveCount(20);
  await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
  await titles(page).nth(25).getByRole("link").click();
  await expect(page).toHaveURL(/\/~lab\/en\/publications\/paper\//);
  expect(documents).toEqual([]);
});

test("a deep link's filter applies after hydration, and shows in its field", async ({ page }) => {
  await open(page, `${site.url}/en/education?filter=msc`);
  await expect(page.locator("#courses").getByRole("listitem")).toHaveCount(6);

  await open(page, `${site.url}/education/projects?tag=machine-learning&q=szucs`);
  await expect(page.getByRole("article")).toHaveCount(3);
  await expect(page.getByLabel("Keresés a témák között")).toHaveValue("szucs");

  await open(page, `${site.url}/education/projects/schedule?q=gal+boroka`);
  await expect(page.locator("tbody tr")).toHaveCount(1);

  await open(page, `${site.url}/en/publications?q=ozse&type=thesis`);
  await expect(titles(page)).toHaveText(["Similarity-Based Methods for Malware Triage"]);
  await expect(page.getByRole("searchbox", { name: "Search publications" })).toHaveValue("ozse");
  await expect(page.getByLabel("Type")).toHaveValue("thesis");
});

test("typing searches the publications and keeps the focus; the result downloads", async ({ page }) => {
  await open(page, `${site.url}/en/publications`);
  const box = page.getByRole("searchbox", { name: "Search publications" });
  await box.pressSequentially("szucs quantis");
  await expect(titles(page)).toHaveText(["Backdoors That Wake Up After Quantisation"]);
  await expect(box).toBeFocused();

  const download = page.waitForEvent("download");
  await page.getByText("Download .bib").click();
  const entries = (await readFile(await (await download).path(), "utf8")).match(/^@.*/gm);
  expect(entries).toEqual(["@inproceedings{szucs2025backdoors,"]);
});

test("the site search works on its page and in the top bar", async ({ page }) => {
  await open(page, `${site.url}/en/search?q=vehicle`);
  await expect(page.getByRole("searchbox")).toHaveValue("vehicle");
  await expect(page.locator("main a[href='/~lab/en/research/vehicle-security']")).toBeVisible();

  await open(page, `${site.url}/contact`);
  await page.keyboard.press("Control+k");
  await page.getByRole("dialog").getByRole("searchbox").fill("szucs dorottya");
  await page
    .getByRole("dialog")
    .getByRole("link", { name: /^Dr. Szűcs Dorottya/ })
    .click();
  await expect(page).toHaveURL(`${site.url}/member/szucs`);
});

test("404.html fits any address, in that address's language", async ({ page, allowedErrors }) => {
  allowedErrors.push(/status of 404/);
  for (const [path, lang, menuEntry] of [
    ["/no/such/page", "hu", "Kutatás"],
    ["/member/nobody", "hu", "Kutatás"],
    ["/en/education/NOSUCH00-EN/bonus?token=x", "en", "Research"],
    ["/en/nonsense", "en", "Research"],
  ]) {
    expect((await open(page, site.url + path)).status()).toBe(404);
    await expect(page.locator("html")).toHaveAttribute("lang", lang);
    await expect(page.getByRole("main")).toContainText("We can't seem to find the page");
    await expect(page.locator("title")).toHaveCount(1);
    await page.getByRole("banner").getByRole("link", { name: menuEntry }).click();
    await expect(page).toHaveTitle(new RegExp(`^${menuEntry}`));
  }
});

test("with no headers, a page's policy still stops an injected script", async ({ page, allowedErrors }) => {
  allowedErrors.push(/Content Security Policy/);
  await open(page, `${site.url}/contact`);
  const ran = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    return "ran" in window;
  });
  expect(ran).toBe(false);
});

test("with no API_URL, the bonus form says that it is closed", async ({ page }) => {
  await open(page, `${site.url}/education/VIHIAC07-EN/bonus?token=any`);
  const { OVER } = JSON.parse(await readFile(`${__dirname}/../mfe-students/assets/i18n/en.json`, "utf8"));
  await expect(page.getByRole("main")).toContainText(OVER);
  await expect(page.getByLabel("Token")).toHaveCount(0);
});
