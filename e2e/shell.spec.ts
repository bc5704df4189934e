import { expect, open, test } from "./support/test";

const menuLink = (page, name) =>
  page.getByRole("navigation", { name: /^Men[uü]$/ }).getByRole("link", { name });
const topOf = (page, selector) =>
  page.locator(selector).evaluate((element) => Math.round(element.getBoundingClientRect().top));

test("the menu has its seven items, and opens another section with no page load", async ({ page }) => {
  await open(page, "/en/");
  await expect(page).toHaveTitle("Bástya Lab");
  await expect(menuLink(page, /./)).toHaveText([
    "About Us",
    "Education",
    "Research",
    "Publications",
    "Consulting",
    "Contact",
    "Sponsors",
  ]);
  await page.evaluate(() => (window.sameDocument = true));

  await menuLink(page, "Research").click();
  await expect(page).toHaveURL("/en/research");
  await expect(menuLink(page, "Research")).toHaveAttribute("aria-current", "page");
  await expect(page.getByRole("main")).toBeFocused();
  await expect(page.locator("body > [aria-live]")).toHaveText("Research · Bástya Lab");
  expect(await page.evaluate(() => window.sameDocument)).toBe(true);
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(`on a phone with JavaScript ${javaScriptEnabled ? "on" : "off"}`, () => {
    test.use({ viewport: { width: 767, height: 800 }, javaScriptEnabled });

    test("the hamburger toggles the menu, and a link closes it", async ({ page }) => {
      await (javaScriptEnabled ? open(page, "/en/") : page.goto("/en/"));
      const hamburger = page.getByRole("button", { name: "Menu" });
      await expect(menuLink(page, "Contact")).toBeHidden();
      await hamburger.click();
      await expect(page.locator("#menu")).toHaveCSS("max-height", "500px");
      await hamburger.click();
      await expect(menuLink(page, "Contact")).toBeHidden();
      await hamburger.click();
      await menuLink(page, "Contact").click();
      await expect(page).toHaveURL("/en/contact");
      await expect(menuLink(page, "Contact")).toBeHidden();
    });
  });
}

test.describe("on a touch phone", () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true });

  test("a tap on a link below the open menu only closes the menu", async ({ page }) => {
    await open(page, "/en/");
    const link = page.getByRole("link", { name: "Explore our research" });
    const { x, y, height } = await link.boundingBox();
    await page.getByRole("button", { name: "Menu" }).tap();
    await page.touchscreen.tap(x + 20, y + height - 4);
    await expect(page.getByRole("button", { name: "Menu", expanded: false })).toBeVisible();
    await expect(page).toHaveURL("/en/");
    await page.touchscreen.tap(x + 20, y + height - 4);
    await expect(page).toHaveURL("/en/research");
  });

  test("Tab follows the bar as drawn, over controls of 44 px, and into the open menu", async ({ page }) => {
    await open(page, "/en/");
    const focused = page.locator(":focus");
    await page.getByRole("banner").getByRole("link", { name: "Bástya Lab" }).focus();
    for (const name of ["Search", "Dark theme", "Magyar (HU)", "Menu"]) {
      const before = await focused.boundingBox();
      await page.keyboard.press("Tab");
      await expect(focused).toHaveAccessibleName(name);
      const box = await focused.boundingBox();
      expect(box).toMatchObject({ width: 44, height: 44 });
      expect(box.x).toBeGreaterThan(before.x);
    }
    await page.keyboard.press("Enter");
    await page.keyboard.press("Tab");
    await expect(menuLink(page, "About Us")).toBeFocused();
    await page.keyboard.press("Escape");
    await expect(page.getByRole("button", { name: "Menu", expanded: false })).toBeFocused();
  });
});

test("a guessed language prefix redirects, and a doubled slash leads to no other host", async ({
  request,
}) => {
  const locationOf = async (path) => (await request.get(path, { maxRedirects: 0 })).headers().location;
  expect(await Promise.all(["/hu", "/hu/contact", "/EN"].map(locationOf))).toEqual(["/", "/contact", "/en/"]);
  expect(await (await request.get("/en//contact")).text()).toContain('href="/contact" hrefLang="hu"');
});

test("from 768 px the whole menu shows, with no hamburger", async ({ page }) => {
  await page.setViewportSize({ width: 768, height: 800 });
  await open(page, "/");
  await expect(page.getByRole("button", { name: "Menü" })).toBeHidden();
  await expect(menuLink(page, "Támogatók")).toBeInViewport({ ratio: 1 });
});

test("an anchor lands 70 px from the top, from another page and from the same one", async ({ page }) => {
  await open(page, "/en/research");
  await page.getByRole("contentinfo").getByRole("link", { name: "Members" }).click();
  await expect.poll(() => topOf(page, "#members")).toBe(70);
  await page.getByRole("contentinfo").getByRole("link", { name: "Mission" }).click();
  await expect.poll(() => topOf(page, "#mission")).toBe(70);
});

test("a new page starts at the top, and Back restores the place", async ({ page }) => {
  await open(page, "/en/");
  await page.evaluate(() => scrollTo(0, 900));
  await menuLink(page, "Research").click();
  await expect(page).toHaveTitle(/Research/);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.goBack();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(900);
});

test("the language switch keeps the page, the query and the anchor", async ({ page }) => {
  await open(page, "/education?filter=msc&from=poster#courses");
  await page.getByRole("link", { name: "English (EN)" }).click();
  await expect(page).toHaveURL("/en/education?filter=msc&from=poster#courses");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});

test("the footer has this year, and says that the lab is fictional", async ({ page }) => {
  await page.clock.setFixedTime(new Date("2030-12-31T23:30:00Z"));
  await open(page, "/en/");
  await expect(page.getByRole("contentinfo")).toContainText(/© 2031 Bástya Lab.*fictional/);
});

test("the skip link is first, and leads past the menu", async ({ page }) => {
  await open(page, "/en/");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Skip to content" })).toBeInViewport();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("main")).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Explore our research" })).toBeFocused();
});

test("the fixed bar never covers the focused element", async ({ page }) => {
  await open(page, "/en/education");
  await page.getByRole("main").getByRole("link").last().focus();
  for (let step = 0; step < 25; step++) {
    await page.keyboard.press("Shift+Tab");
    expect(await topOf(page, ":focus")).toBeGreaterThanOrEqual(64);
  }
});

test("the theme follows the system, and a choice holds before any script file loads", async ({
  page,
  allowedErrors,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page, "/en/");
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(17, 20, 23)");
  await page.getByRole("button", { name: "Dark theme", pressed: true }).click();

  allowedErrors.push(/ERR_FAILED/);
  await page.route("**/*.js", (route) => route.abort());
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(251, 250, 247)");
});

for (const [from, link, title] of [
  ["/en/", "Publications", /Publications/],
  ["/en/", "Szűcs", /Szűcs/],
  ["/en/education", "Network Security", /Network Security/],
] as const) {
  test(`after a hover on ${link}, the click needs no further code or data`, async ({ page }) => {
    const target = page.getByRole("link", { name: link }).first();
    const noteIn = (urls) => (request) =>
      /script|stylesheet|xhr|fetch|document/.test(request.resourceType()) && urls.push(request.url());

    // A click with no hover shows what the hover has to fetch. The clock is stopped, since on a slow
    // machine the page would otherwise show its loading state, which has data of its own.
    const needed = [];
    await open(page, from);
    await page.clock.pauseAt(Date.now() + 60_000);
    page.on("request", noteIn(needed));
    await target.dispatchEvent("click");
    await expect(page).toHaveTitle(title);
    await expect(page.getByRole("main").getByText("Loading")).toHaveCount(0);
    page.removeAllListeners("request");
    expect(needed).not.toEqual([]);
    await page.clock.resume();

    const [fetched, later] = [[], []];
    await open(page, from);
    page.on("requestfinished", noteIn(fetched));
    await target.hover();
    await expect.poll(() => fetched).toEqual(expect.arrayContaining(needed));
    page.on("request", noteIn(later));
    await target.click();
    await expect(page).toHaveTitle(title);
    expect(later).toEqual([]);
  });
}

test("a reload keeps the place, even when the font comes after the scripts", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  const fontsIn = () => page.evaluate(() => document.fonts.ready.then(() => undefined));
  await open(page, "/en/research");
  await fontsIn();
  await page.locator("#past-projects").evaluate((part) => part.scrollIntoView());

  await page.route("**/*.woff2", async (route) => {
    await page.waitForFunction(() => "laidOut" in document.documentElement.dataset);
    await page.waitForTimeout(100);
    await route.continue();
  });
  await page.reload();
  await page.locator("html[data-hydrated]").waitFor({ state: "attached" });
  await fontsIn();
  await expect.poll(() => topOf(page, "#past-projects")).toBe(70);
});

test("a direct link lands on its anchor", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await open(page, "/en/#story");
  await expect.poll(() => topOf(page, "#story")).toBe(70);
});

test("a filter link keeps the focus, unless it has left the screen or the page", async ({ page }) => {
  const tags = page.locator("main a[href*='?tag=']");
  await open(page, "/en/education/projects");
  await tags.first().press("Enter");
  await expect(page).toHaveURL(/tag=/);
  await expect(tags.first()).toBeFocused();

  await open(page, "/en/education/projects");
  await tags.last().press("Enter");
  await expect(page).toHaveURL(/tag=/);
  await expect(page.locator(":focus")).toBeInViewport();

  await open(page, "/en/publications?q=zzzz");
  await page.getByRole("link", { name: "Clear the search" }).press("Enter");
  await expect(page.getByRole("main")).toBeFocused();
});
