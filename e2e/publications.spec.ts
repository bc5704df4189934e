import { readFile } from "node:fs/promises";
import { violations } from "./support/axe";
import { expect, open, test } from "./support/test";

const titles = (page) => page.locator("main section li > h3");
const years = (page) => page.getByRole("navigation", { name: "Publications by year" });
const toBottom = (page) => page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));

function watchCalls(page) {
  const calls: string[] = [];
  page.on("request", (request) => {
    const { pathname } = new URL(request.url());
    if (/^\/v1\/publications\/\d/.test(pathname)) calls.push(pathname);
  });
  return calls;
}

test("on a phone, each scroll to the bottom appends one page, and Back and a reload keep them", async ({
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 600 });
  const calls = watchCalls(page);
  await open(page, "/en/publications");
  for (const count of [40, 60]) {
    await toBottom(page);
    await expect(titles(page)).toHaveCount(count);
  }
  await titles(page).nth(50).getByRole("link").click();
  await expect(page).toHaveURL(/\/paper\//);
  await page.goBack();
  await expect(titles(page).nth(50)).toBeInViewport();
  expect(calls).toEqual(["/v1/publications/1", "/v1/publications/2"]);

  await page.reload();
  await expect(titles(page).nth(50)).toBeInViewport();
});

test("the year selector loads on to a year and scrolls to it", async ({ page }) => {
  await open(page, "/en/publications");
  await years(page).getByRole("link", { name: /^2019/ }).click();
  const heading = page.getByRole("heading", { name: "2019", exact: true });
  await expect(heading).toBeInViewport();
  await expect(heading).toBeFocused();
  await expect(page).toHaveURL(/\/en\/publications$/);
});

test("on a phone, the year chart grows with its rows and cuts none off", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await open(page, "/en/publications");
  const hiddenPixels = await years(page).evaluate((chart) => {
    chart.querySelector("ul").append(...chart.cloneNode(true).querySelectorAll("li"));
    return chart.scrollHeight - chart.clientHeight;
  });
  expect(hiddenPixels).toBe(0);
});

test("the skip link reaches the footer, and no page pushes it away", async ({ page }) => {
  const calls = watchCalls(page);
  await open(page, "/en/publications");
  await page.getByRole("link", { name: /go to the footer/ }).press("Enter");
  await expect(page.getByRole("contentinfo")).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(page.locator("footer :focus")).toBeInViewport();
  expect(calls).toEqual([]);
});

test("panels open by keyboard, each on its own, and stay accessible at 320 px", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await open(page, "/en/publications/year/2015");
  const entry = page.getByRole("listitem").filter({ hasText: "Lessons from Nightjar" });
  for (const toggle of await entry.locator("summary").all()) await toggle.press("Enter");
  await expect(entry.getByText("Keywords:")).toBeVisible();
  await expect(entry.locator("pre")).toBeVisible();
  expect(await violations(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);

  await entry.locator("summary").first().press("Enter");
  await expect(entry.getByText("Keywords:")).toBeHidden();
  await expect(entry.locator("pre")).toBeVisible();
});

test("typing searches without accents and keeps the focus; the result downloads", async ({ page }) => {
  await open(page, "/en/publications");
  const box = page.getByRole("searchbox", { name: "Search publications" });
  await box.pressSequentially("szucs quantis");
  await expect(titles(page)).toHaveText(["Backdoors That Wake Up After Quantisation"]);
  await expect(page).toHaveURL(/\?q=szucs\+quantis$/);
  await expect(box).toBeFocused();

  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download .bib" }).click();
  expect((await readFile(await (await download).path(), "utf8")).match(/^@.*/gm)).toEqual([
    "@inproceedings{szucs2025backdoors,",
  ]);

  await page.goBack();
  await expect(box).toHaveValue("");
  await expect(titles(page)).toHaveCount(20);
});

test("a paper's page copies its BibTeX, and its Scholar tag leads to the PDF", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "/publications/paper/halmai2022fail");
  await page.getByRole("button", { name: "BibTeX másolása" }).click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/booktitle = \{Proceedings of/);

  const pdf = new URL(await page.locator("meta[name=citation_pdf_url]").getAttribute("content"));
  expect(pdf.pathname).toBe("/publications/paper/halmai2022fail/paper.pdf");
  expect(await (await page.request.get(pdf.pathname)).text()).toMatch(/^%PDF/);
});

test("a member's page has their own endless list", async ({ page }) => {
  await open(page, "/en/member/varhelyi");
  const entries = page.locator("#publications li:has(> h4)");
  await expect(entries).toHaveCount(20);
  await toBottom(page);
  await expect(entries.nth(20)).toBeAttached();
  await expect(entries.filter({ hasNot: page.locator('a[href="/en/member/varhelyi"]') })).toHaveCount(0);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the year links reach every paper", async ({ page }) => {
    await page.goto("/en/publications");
    const links = await years(page).getByRole("link").all();
    const papers = new Set();
    for (const path of await Promise.all(links.map((link) => link.getAttribute("href")))) {
      const html = await (await page.request.get(path)).text();
      for (const [link] of html.matchAll(/href="\/en\/publications\/paper\/[^"]+"/g)) papers.add(link);
    }
    expect(papers.size).toBeGreaterThanOrEqual(120);
    await expect(page.getByText(`${papers.size} publications`, { exact: true })).toBeVisible();
  });

  test("paging and the search form work", async ({ page }) => {
    await page.goto("/en/publications");
    await page.getByRole("link", { name: "More publications" }).click();
    await expect(page).toHaveURL(/\/en\/publications\/page\/2$/);
    await expect(titles(page)).toHaveCount(20);

    await page.goBack();
    await page.getByRole("searchbox", { name: "Search publications" }).fill("ozse");
    await page.getByLabel("Type").selectOption("Thesis");
    await page.locator("main").getByRole("button", { name: "Search" }).click();
    await expect(titles(page)).toHaveText(["Similarity-Based Methods for Malware Triage"]);
  });
});

test("a search's page past the end leads to its first", async ({ request }) => {
  const { pathname, search } = new URL((await request.get("/en/publications?q=can&page=99")).url());
  expect(pathname + search).toBe("/en/publications?q=can");
});
