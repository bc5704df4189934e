import { expect, open, test } from "./support/test";

test("with another site as its backend, years work and the rest hides", async ({
  page,
  baseURL,
  ownSite,
}) => {
  const site = await ownSite({ env: { API_URL: baseURL } });
  await open(page, `${site.url}/en/publications`);
  await expect(page.locator("main form, main a[href*='/paper']")).toHaveCount(0);
  await page.getByRole("link", { name: "2022", exact: true }).click();
  await expect(page.getByRole("heading", { name: "2022", exact: true })).toBeInViewport();

  await open(page, `${site.url}/en/publications/year/2016`);
  await expect(page.locator("#year-2016 li")).toHaveCount(8);
  expect((await page.request.get(`${site.url}/publications/paper/halmai2022fail`)).status()).toBe(404);
  const search = await page.request.get(`${site.url}/v1/publications/search?q=can`);
  expect([search.status(), await search.json()]).toEqual([400, { message: expect.any(String) }]);
});
