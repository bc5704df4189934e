import AxeBuilder from "@axe-core/playwright";
import { PREFIXES, ROUTES } from "./support/routes";
import { expect, open, test } from "./support/test";

test.describe.configure({ mode: "parallel" });

/** Legacy mode saves a second page per run; the site has no frames, which is all that it gives up. */
async function violations(page, only?: string[]) {
  // Loading axe takes longer than running it, so a page keeps the copy that it has.
  const axeSource = (await page.evaluate(() => "axe" in window)) ? ";" : undefined;
  const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().options({
    resultTypes: ["violations"],
    ...(only ? { runOnly: only } : { rules: { "target-size": { enabled: true } } }),
  });
  return (await axe.analyze()).violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`),
  );
}

/** A theme changes only colours, so the dark one needs only the rules that look at them. */
async function expectAccessible(page, where: string) {
  await page.emulateMedia({ colorScheme: "light" });
  expect.soft(await violations(page), where).toEqual([]);
  await page.emulateMedia({ colorScheme: "dark" });
  expect.soft(await violations(page, ["color-contrast", "link-in-text-block"]), `${where}, dark`).toEqual([]);
}

const openPanels = (page) =>
  page.evaluate(() => {
    for (const details of document.querySelectorAll("details")) details.open = true;
  });

for (const [lang, prefix] of Object.entries(PREFIXES)) {
  test(`axe finds nothing on any route in ${lang}, at 375 and 1280 px`, async ({ page, allowedErrors }) => {
    test.setTimeout(400_000);
    allowedErrors.push(/status of 404/);
    for (const route of [...ROUTES, "/page-not-found"]) {
      await open(page, prefix + route);
      await openPanels(page);
      for (const width of [375, 1280]) {
        await page.setViewportSize({ width, height: 800 });
        await expectAccessible(page, `${route} at ${width}`);
      }
    }
  });

  for (const width of [375, 1280]) {
    test(`axe finds nothing with the menu or the search open in ${lang} at ${width} px`, async ({ page }) => {
      await page.setViewportSize({ width, height: 800 });
      await open(page, `${prefix}/sponsors`);
      if (width < 768) {
        await page.getByRole("button", { name: /^Men[uü]$/ }).click();
        await expectAccessible(page, "menu");
      }
      await page.keyboard.press("Control+k");
      await page.getByRole("searchbox").fill("can");
      await page.getByRole("dialog").getByRole("link").first().waitFor();
      await expectAccessible(page, "search");
    });
  }

  test(`nothing in ${lang} scrolls sideways at 320 px, or at 1280 px zoomed to 200%`, async ({ page }) => {
    for (const route of ROUTES) {
      await page.goto(prefix + route);
      await openPanels(page);
      for (const width of [320, 640]) {
        await page.setViewportSize({ width, height: 400 });
        expect
          .soft(await page.evaluate(() => document.documentElement.scrollWidth), `${route} at ${width}`)
          .toBe(width);
      }
    }
  });
}
