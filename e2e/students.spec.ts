import { expect, open, test } from "./support/test";

test("a tag and typed text narrow the topics, and survive Back and the language switch", async ({ page }) => {
  await open(page, "/education/projects");
  const topics = page.getByRole("article");
  await expect(topics).toHaveCount(14);
  await page.getByRole("navigation", { name: "Címkék" }).getByRole("link", { name: "Gépi tanulás" }).click();
  await expect(topics).toHaveCount(4);

  const field = page.getByLabel("Keresés a témák között");
  await field.pressSequentially("szucs");
  await expect(topics).toHaveCount(3);
  await expect(field).toBeFocused();
  await page.goBack();
  await expect(field).toHaveValue("");
  await page.goForward();
  await expect(field).toHaveValue("szucs");

  await page.locator("a[hreflang=en]").first().click();
  await expect(page).toHaveURL("/en/education/projects?tag=machine-learning&q=szucs");
  await expect(topics).toHaveCount(3);
});

test("a topic's link opens the page at that topic", async ({ page, context }) => {
  await open(page, "/en/education/imsc-conference?tag=privacy");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("IMSc Conference on IT Security");
  const link = await page.getByRole("link", { name: "Link to this topic: Browser" }).getAttribute("href");
  const other = await context.newPage();
  await open(other, link);
  await expect(other.getByRole("heading", { name: "Browser fingerprinting" })).toBeInViewport();
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the text filter keeps the chosen tag", async ({ page }) => {
    await page.goto("/en/education/projects?tag=iot");
    await page.getByLabel("Filter the topics").fill("router");
    await page.getByRole("button", { name: "Filter" }).click();
    await expect(page).toHaveURL(/\?tag=iot&q=router$/);
    await expect(page.getByRole("article").getByRole("heading")).toHaveText(["Fuzzing router firmware"]);
  });

  test("a student finds their computed slot, and a feed of it alone", async ({ page, request }) => {
    await page.goto("/education/projects/schedule");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(
      "Félév végi projekt beszámoló (2024/25 II)",
    );
    await expect(page.getByRole("table")).toHaveCount(2);
    await page.getByLabel("Hallgató vagy konzulens").fill("gal boroka");
    await page.getByRole("button", { name: "Szűrés" }).click();
    await expect(page.locator("tbody tr")).toHaveText([/^10:20–10:32SzGGál Boróka/]);

    const feed = await request.get(await page.getByRole("link", { name: "naptárba" }).getAttribute("href"));
    expect((await feed.text()).match(/DTSTART:\w+/g)).toEqual(["DTSTART:20250528T082000Z"]);
  });
});

test("a title in another language than its page says so, and a team's names are parted", async ({
  request,
}) => {
  const text = async (url) => (await request.get(url)).text();
  expect(await text("/education/imsc-conference")).toContain('<span lang="en">A Field Guide to Cache Timing');
  expect(await text("/en/research/setit")).toContain('<span lang="hu">Okosotthon-eszközök');
  expect(await text("/education/projects/schedule")).toContain(">Dudás Panna, <");
});
