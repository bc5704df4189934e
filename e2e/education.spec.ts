import ICAL from "ical.js";
import { expect, open, test } from "./support/test";

const tiles = (page) => page.locator("#courses").getByRole("listitem");
const COURSE_CALL = "**/v1/data/education/VIHIMA21*";

test("a filter replaces the last one, lives in the URL and survives Back", async ({ page }) => {
  await open(page, "/en/education");
  await expect(tiles(page)).toHaveCount(12);
  await page.getByRole("link", { name: "#msc", exact: true }).click();
  await expect(tiles(page)).toHaveCount(6);
  await page.getByRole("link", { name: "#spring-semester", exact: true }).click();
  await expect(page).toHaveURL(/\/en\/education\?filter=spring-semester/);
  await expect(tiles(page)).toHaveCount(7);
  await page.goBack();
  await expect(tiles(page)).toHaveCount(6);
});

test("tiles are 380 px squares, and shrink to fit a tablet or a phone", async ({ page }) => {
  const sizes = () =>
    tiles(page).evaluateAll((all) => [
      ...new Set(all.map((tile) => `${tile.clientWidth}x${tile.clientHeight}`)),
    ]);
  await page.goto("/education");
  expect(await sizes()).toEqual(["380x380"]);
  await page.setViewportSize({ width: 768, height: 1024 });
  expect(await sizes()).toEqual(["344x344"]);
  await page.setViewportSize({ width: 320, height: 640 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("filters work and a course arrives complete, with its lecturers' names", async ({ page }) => {
    await page.goto("/education");
    await page.getByRole("link", { name: "#bprof", exact: true }).click();
    await tiles(page).getByRole("link").click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Kódolás és IT-biztonság VIHIBB01");
    await expect(page.getByRole("link", { name: "Dr. Halmai Noémi" })).toBeVisible();
    await expect(page.getByRole("row", { name: /Hibajavító kódok/ })).toContainText("Halmai N.");
  });
});

test("on the Hungarian site, a course taught in English has English headings", async ({ page }) => {
  await open(page, "/education");
  await page.getByRole("link", { name: /angol nyelven/ }).click();
  await expect(page.getByRole("heading", { name: "Requirements" })).toBeVisible();
  await open(page, "/education/VIHIAC07-EN");
  await expect(page.getByRole("heading", { name: "Requirements" })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "hu");
});

test("just after midnight in the lab's zone, yesterday's class is past, but not in an archive", async ({
  page,
}) => {
  await page.clock.setFixedTime("2027-02-15T23:30:00Z");
  await open(page, "/en/education/VIHIMA21");
  await expect(page.getByRole("row", { name: /\(past\)/ })).toHaveCount(2);
  await expect(page.getByRole("region", { name: "What comes next" })).toContainText("Mon 22 Feb 2027, 10:15");
  await page.getByRole("link", { name: "2025/26/2" }).click();
  await expect(page.getByText("Archive - 2025-26-2", { exact: true })).toBeVisible();
  await expect(page.getByRole("row", { name: /\(past\)/ })).toHaveCount(0);
});

for (const path of ["short", "NOSUCH00", "archive/1999-00-1/VIHIMA21"])
  test(`/education/${path} redirects to the not-found page`, async ({ request }) => {
    const response = await request.get(`/en/education/${path}`);
    expect([new URL(response.url()).pathname, response.status()]).toEqual(["/en/page-not-found", 404]);
  });

for (const outcome of ["arrives", "fails"])
  test(`a slow course shows that it is loading until it ${outcome}`, async ({ page, allowedErrors }) => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route(COURSE_CALL, async (route) => {
      await held;
      await (outcome === "arrives"
        ? route.continue()
        : route.fulfill({ status: 502, json: { message: "down" } }));
    });
    await open(page, "/en/education");
    await tiles(page)
      .getByRole("link", { name: /Software Security/ })
      .click();
    await expect(page.getByRole("main").getByText("Loading…")).toBeVisible();
    await expect(page).toHaveTitle(/^Software Security/);
    if (outcome === "fails") allowedErrors.push(/502|down/);
    release();
    if (outcome === "fails") await expect(page).toHaveURL(/\/en\/page-not-found$/);
    else await expect(page.getByRole("row", { name: /Threat modelling/ })).toContainText("Várhelyi E.");
  });

test("a course's feed keeps the class's hour across the change to summer time", async ({ page, request }) => {
  await page.goto("/en/education/VIHIMA21");
  const response = await request.get(await page.getByRole("link", { name: /\.ics/ }).getAttribute("href"));
  expect(response.headers()["content-type"]).toContain("text/calendar");
  const starts = new ICAL.Component(ICAL.parse(await response.text()))
    .getAllSubcomponents("vevent")
    .map((event) => String(event.getFirstPropertyValue("dtstart")));
  expect(starts).toEqual(expect.arrayContaining(["2027-03-22T09:15:00Z", "2027-04-05T08:15:00Z"]));
});
