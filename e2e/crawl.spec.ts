import { startSite } from "./support/labsite";
import { expect, open, test } from "./support/test";

/** Follows every internal link, image and script from the home page; gives the dead ones. */
async function crawl(site: string) {
  const { origin } = new URL(site);
  const sources = new Map([[`${site}/`, "the start"]]);
  const anchors = new Map<string, string>();
  const ids = new Map<string, Set<string>>();
  const dead: string[] = [];

  for (const [url, source] of sources) {
    const response = await fetch(url, { redirect: "manual" });
    const html = await response.text();
    if (response.status !== 200) dead.push(`${url} answers ${response.status}, from ${source}`);
    if (!response.headers.get("content-type")?.includes("html")) continue;

    ids.set(url, new Set([...html.matchAll(/ id="([^"]+)"/g)].map(([, id]) => id)));
    for (const [, attribute, inCss] of html.matchAll(/ (?:href|src)="([^"]+)"|url\("([^"]+)"\)/g)) {
      const target = new URL((attribute ?? inCss).replaceAll("&amp;", "&"), url);
      if (!target.protocol.startsWith("http")) continue;
      if (target.origin !== origin) {
        if (!/(^|\.)example\.org$/.test(target.hostname))
          dead.push(`${target} leaves example.org, from ${url}`);
        continue;
      }
      if (target.hash) anchors.set(target.href, url);
      target.hash = "";
      // Filters combine without end, so a page with a query adds no further ones.
      const endless = target.search && new URL(url).search;
      if (!sources.has(target.href) && !endless) sources.set(target.href, url);
    }
  }
  for (const [href, source] of anchors) {
    const [url, id] = href.split("#");
    if (ids.has(url) && !ids.get(url).has(decodeURIComponent(id)))
      dead.push(`${href} has no such anchor, from ${source}`);
  }
  return { dead, pages: ids.size };
}

test("the sample has no dead link, anchor or file", async ({ baseURL }) => {
  const { dead, pages } = await crawl(baseURL);
  expect(dead).toEqual([]);
  expect(pages).toBeGreaterThan(300);
});

test.describe("under a sub-path", () => {
  let site;
  test.beforeAll(async () => {
    site = await startSite({ env: { PUBLIC_URL: "https://example.org/~lab/" } });
  });
  test.afterAll(() => site.stop());

  test("the sample has no dead link, anchor or file", async () => {
    const { dead, pages } = await crawl(site.url);
    expect(dead).toEqual([]);
    expect(pages).toBeGreaterThan(300);
  });

  test("the browser navigates between sections and calls the API", async ({ page }) => {
    await open(page, `${site.url}/en/`);
    await page.getByRole("link", { name: /Várhelyi/ }).click();
    await page.getByRole("link", { name: /Software Security/ }).click();
    await expect(page).toHaveURL(`${site.url}/en/education/VIHIMA21`);
    await expect(page.getByRole("table").first()).toBeVisible();
  });
});
