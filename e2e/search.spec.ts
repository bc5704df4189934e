import { expect, open, test } from "./support/test";

test("Ctrl+K opens the search, which loads only then and ignores accents", async ({ page }) => {
  const loaded = [];
  page.on("request", (request) => loaded.push(request.url()));
  await open(page, "/en/contact");
  expect(loaded.filter((url) => url.includes("search"))).toEqual([]);

  await page.keyboard.press("Control+k");
  const dialog = page.getByRole("dialog", { name: "Search" });
  await expect(dialog.getByRole("searchbox")).toBeFocused();
  await page.keyboard.type("szucs dorottya");
  await expect(dialog.getByRole("link").first()).toContainText("Dr. Dorottya Szűcs");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL("/en/member/szucs");
  await expect(dialog).toBeHidden();
});

test("what is typed while the dialog loads is kept", async ({ page }) => {
  await open(page, "/en/contact");
  let release;
  const typed = new Promise((resolve) => (release = resolve));
  await page.route("**/*search-dialog.js", (route) => typed.then(() => route.continue()));
  await page.keyboard.press("Control+k");
  await page.keyboard.type("szx");
  await page.keyboard.press("Backspace");
  release();
  await expect(page.getByRole("searchbox")).toBeFocused();
  await page.keyboard.press("Control+k");
  await page.keyboard.type("ucs");
  await expect(page.getByRole("searchbox")).toHaveValue("szucs");
});

test("a dialog that is slow to load gives the keyboard back on Escape", async ({ page }) => {
  await open(page, "/en/publications");
  await page.route("**/*search-dialog.js", () => {});
  await page.getByRole("searchbox").press("Control+k");
  await page.keyboard.press("Escape");
  await page.keyboard.type("can");
  await expect(page.getByRole("searchbox")).toHaveValue("can");
});

test("a kind with many results leads to the rest", async ({ page }) => {
  await open(page, "/en/search?q=szucs");
  await expect(page).toHaveTitle("szucs · Search · Bástya Lab");
  await page.getByRole("link", { name: "More results: Publications" }).click();
  await expect(page.getByRole("main").getByRole("heading", { level: 2 })).toHaveText([
    "Publications 21–21 / 21",
  ]);
  await expect(page.getByRole("main").getByRole("listitem")).toHaveCount(1);

  await page.getByRole("link", { name: "Magyar (HU)" }).click();
  await expect(page.getByRole("main").getByRole("heading", { level: 2 })).toHaveText([
    "Publikációk 21–21 / 21",
  ]);

  await open(page, "/en/search?q=szucs&group=Publications&page=99");
  await expect(page.getByRole("status")).toContainText("Nothing was found");
  await page.getByRole("link", { name: "All results" }).click();
  await expect(page).toHaveURL("/en/search?q=szucs");
});

test("Escape closes the search, and the focus goes back", async ({ page }) => {
  await open(page, "/en/");
  const button = page.getByRole("link", { name: "Search" }).and(page.locator("[aria-keyshortcuts]"));
  await button.click();
  await page.getByRole("searchbox").fill("can");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(button).toBeFocused();
});

test("the dialog survives a drag out of its field, and closes on its backdrop and on Back", async ({
  page,
}) => {
  const dialog = page.getByRole("dialog");
  await open(page, "/en/");
  await page.getByRole("banner").getByRole("link", { name: "Research" }).click();
  await expect(page).toHaveTitle(/Research/);
  await page.keyboard.press("Control+k");
  await dialog.getByRole("searchbox").fill("firmware");
  await dialog.getByRole("searchbox").hover();
  await page.mouse.down();
  await page.mouse.move(5, 100);
  await page.mouse.up();
  await expect(dialog.getByRole("link").first()).toBeVisible();
  await page.mouse.click(5, 100);
  await expect(dialog).toBeHidden();

  await page.keyboard.press("Control+k");
  await expect(dialog).toBeVisible();
  await page.goBack();
  await expect(dialog).toBeHidden();
});

test("while a new query loads, the dialog says so, and the old results cannot be chosen", async ({
  page,
}) => {
  await open(page, "/en/");
  await page.keyboard.press("Control+k");
  await page.keyboard.type("firmware");
  const status = page.getByRole("dialog").getByRole("status");
  await expect(status).toContainText("results");

  await page.route("**/v1/search?*", () => {});
  await page.getByRole("searchbox").fill("okafor");
  await expect(status).toHaveText("Searching…");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL("/en/search?q=okafor");
});

test("what a page shows can be found, but no e-mail address is given away", async ({ request }) => {
  const pathsFor = async (q) => {
    const { groups } = await (await request.get("/v1/search", { params: { q, lang: "en" } })).json();
    return groups.flatMap(({ hits }) => hits.map(({ path }) => path));
  };
  expect(await pathsFor("How we found Nightjar")).toEqual(["/#story"]);
  expect(await pathsFor("Alumni Network")).toEqual(["/#alumni"]);
  expect(await pathsFor("I.414")).toContain("/member/tuzko");
  expect(await pathsFor("555 0199")).toEqual(["/contact"]);
  expect(await pathsFor("Fuzzing campaign")).toContain("/education/VIHIMA21");
  expect(await (await request.get("/v1/search-entries")).text()).not.toMatch(/@[\w.]*example\.org/);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the results page finds people, courses, topics, pages and papers", async ({ page }) => {
    await page.goto("/en/");
    await page.getByRole("banner").getByRole("link", { name: "Search", exact: true }).click();
    await page.getByRole("searchbox").fill("vehicle");
    await page.keyboard.press("Enter");
    for (const start of [
      "member/",
      "education/VIHI",
      "education/projects",
      "research/vehicle-security",
      "publications/paper/",
    ]) {
      await expect(page.locator(`main a[href^='/en/${start}']`).first(), start).toBeVisible();
    }
  });
});

test("a query stays text, and one that is too long is refused", async ({ page, request }) => {
  const query = '</script><img src=x onerror="alert(1)">';
  await open(page, `/en/search?q=${encodeURIComponent(query)}`);
  await expect(page.getByRole("searchbox")).toHaveValue(query);
  await expect(page.getByRole("status")).toContainText("Nothing was found");

  await open(page, `/en/search?q=${"a".repeat(201)}`);
  await expect(page.getByRole("alert")).toHaveText("A search may have 200 characters at most.");
  expect((await request.get(`/v1/search?q=${"a".repeat(201)}`)).status()).toBe(400);
});
