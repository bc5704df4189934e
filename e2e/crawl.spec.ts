import { crawl } from "./support/crawl";
import { startSite } from "./support/labsite";
import { expect, open, test } from "./support/test";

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
