import { expect, open, test } from "./support/test";

const PHONE = { width: 375, height: 667 };

const titles = (page) => page.locator("main section li > h3");
const hydrated = (page) => page.locator("html[data-hydrated]").waitFor({ state: "attached" });

const placeOf = (page) =>
  page.evaluate(() => ({
    scrollY,
    height: document.documentElement.scrollHeight,
    open: [...document.querySelectorAll("details[open]")].map((panel) => panel.textContent),
    focus: document.activeElement.cloneNode().outerHTML,
  }));

/** Follows a link from the middle of the window. Gives the place that was left. */
async function leaveBy(page, link) {
  await page.evaluate(() => document.fonts.ready);
  await link.evaluate((element) => element.scrollIntoView({ block: "center" }));
  await link.focus();
  const [place, title] = [await placeOf(page), await page.title()];
  await page.keyboard.press("Enter");
  await expect(page).not.toHaveTitle(title);
  return place;
}

/** Holds the matching requests back. Gives the function that lets them through. */
async function holdBack(page, url) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(url, (route) => released.then(() => route.continue()));
  return release;
}

/** Reloads and goes back, to a page whose data comes only after it has first rendered. */
async function reloadAndGoBack(page) {
  await page.reload();
  await hydrated(page);
  const release = await holdBack(page, /\/v1\/(?!publications\/0)/);
  const title = await page.title();
  await page.goBack();
  await expect(page).not.toHaveTitle(title);
  return release;
}

test("Back and a reload bring back the list's pages, open panels, position and focus", async ({ page }) => {
  await open(page, "/en/publications");
  for (const summary of (await page.getByText("Abstract", { exact: true }).all()).slice(0, 3))
    await summary.click();
  await page.getByRole("link", { name: /^2022: / }).click();
  await expect(titles(page)).toHaveCount(60);
  await page.getByText("BibTeX", { exact: true }).nth(41).click();
  const link = page.getByRole("link", { name: "Rootkit Detection from a Trusted" });
  const place = await leaveBy(page, link);
  expect(place.open).toHaveLength(4);

  await page.goBack();
  await expect.poll(() => placeOf(page)).toEqual(place);
  await page.reload();
  await expect.poll(() => placeOf(page)).toEqual(place);
  await leaveBy(page, link);
  (await reloadAndGoBack(page))();
  await expect.poll(() => placeOf(page)).toEqual(place);
});

test("Back keeps a panel that was opened and one that was closed, and Tab goes on from the link", async ({
  page,
}) => {
  await open(page, "/en/research");
  await page.locator("#projects summary").first().click();
  await page.locator("#past-projects summary", { hasText: "SETIT" }).click();
  const place = await leaveBy(page, page.getByRole("link", { name: /project.s page/ }));
  await page.goBack();
  await expect.poll(() => placeOf(page)).toEqual(place);
  await page.keyboard.press("Tab");
  await expect(page.locator("#past-projects li:has-text('SETIT') + li summary")).toBeFocused();
});

for (const [path, name] of [
  ["/en/education/projects", "Benedek Tűzkő"],
  ["/en/member/varhelyi", "Evading and Hardening Byte-Level"],
]) {
  test(`Back to ${path} finds the place in content that comes late`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    await open(page, path);
    const place = await leaveBy(page, page.getByRole("link", { name }).last());
    (await reloadAndGoBack(page))();
    await expect.poll(() => placeOf(page)).toEqual(place);
  });
}

test("the place is an element, so it holds when the text above wraps differently", async ({ page }) => {
  await open(page, "/en/education/projects");
  const topic = page.getByRole("article").nth(8).getByRole("heading");
  await topic.evaluate((heading) => scrollBy(0, heading.getBoundingClientRect().top - 5));
  await page.getByRole("banner").getByRole("link", { name: "Contact" }).click();
  await expect(page).toHaveTitle(/Contact/);
  await page.setViewportSize(PHONE);
  await page.goBack();
  await expect.poll(async () => Math.abs((await topic.boundingBox()).y - 5)).toBeLessThan(1);
});

test("a visitor who acts before the content comes is not moved to the saved place", async ({ page }) => {
  await open(page, "/en/education/projects");
  await leaveBy(page, page.getByRole("link", { name: "Benedek Tűzkő" }).last());
  const release = await reloadAndGoBack(page);
  await page.getByRole("heading", { level: 1 }).click();
  release();
  await expect(page.getByRole("article")).toHaveCount(14);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await expect(page.getByRole("heading", { level: 1 })).toBeInViewport();
});

test("a search hit opens its closed panel, and so does the hit's address", async ({ page }) => {
  const panel = page.locator("details", { hasText: "ZSILIP" });
  await open(page, "/en/search?q=ZSILIP");
  await page
    .getByRole("main")
    .getByRole("link", { name: /ZSILIP/ })
    .click();
  await expect(panel).toHaveAttribute("open");
  await expect(panel).toBeInViewport();

  const address = page.url();
  await page.goto("about:blank");
  await open(page, address);
  await expect(panel).toHaveAttribute("open");
});

test("an anchor in content that comes late is scrolled to", async ({ page }) => {
  await open(page, "/en/search?q=honeypot");
  const release = await holdBack(page, "**/v1/data/**");
  await page.locator("main a[href*='/projects#topic-']").first().click();
  await expect(page.getByRole("status")).toHaveText(/Loading/);
  release();
  await expect(page.locator("[data-linked]")).toBeFocused();
  await expect(page.locator("[data-linked]")).toBeInViewport();
});

test("nothing of a private page is stored", async ({ page }) => {
  await open(page, "/en/education/VIHIAC07/bonus?token=SECRET");
  await page.getByLabel("Neptun").fill("ABC123");
  await page.reload();
  await hydrated(page);
  expect(await page.evaluate(() => Object.keys(sessionStorage))).toEqual([]);
});

test.describe("before the scripts arrive", () => {
  async function openEarly(page, path) {
    const release = await holdBack(page, "**/*.js");
    await page.goto(path, { waitUntil: "commit" });
    await page.getByRole("contentinfo").waitFor();
    return release;
  }

  for (const [path, text, results, count] of [
    ["/en/publications", "rootkit", "main section li > h3", 2],
    ["/en/education/projects", "honeypot", "main article", 1],
  ] as const) {
    test(`text typed on ${path} filters the list`, async ({ page }) => {
      const release = await openEarly(page, path);
      await page.getByRole("searchbox").pressSequentially(text);
      release();
      await expect(page.locator(results)).toHaveCount(count);
      await expect(page).toHaveURL(`${path}?q=${text}`);
      await expect(page.getByRole("searchbox")).toBeFocused();
    });
  }

  test("a scroll to the end loads the next page, and the theme button counts", async ({ page }) => {
    const release = await openEarly(page, "/en/publications");
    await page.getByRole("button", { name: "Dark theme" }).click();
    // The page grows as its rows are laid out, so one press may fall short of the end.
    await expect(async () => {
      await page.keyboard.press("End");
      await expect(page.getByText(/^©/)).toBeInViewport({ timeout: 1000 });
    }).toPass();
    release();
    await expect(titles(page)).toHaveCount(40);
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  });
});
