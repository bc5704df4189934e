import { violations } from "./support/axe";
import { PREFIXES } from "./support/routes";
import { expect, open, test } from "./support/test";

// routes.spec.ts runs axe on every route, as hu at 375 px in the dark and as en at 1280 px in the light.
// The frame is the same on all routes, so one page gives it the other pairs of width and theme.
for (const [lang, width, colorScheme] of [
  ["hu", 375, "light"],
  ["hu", 1280, "light"],
  ["en", 375, "dark"],
  ["en", 1280, "dark"],
] as const) {
  test.describe(`in ${lang} at ${width} px in the ${colorScheme} theme`, () => {
    test.use({ viewport: { width, height: 800 }, colorScheme });

    test("axe finds nothing in the frame, the open menu or the search", async ({ page }) => {
      await open(page, `${PREFIXES[lang]}/sponsors`);
      expect.soft(await violations(page), "frame").toEqual([]);
      if (width < 768) {
        await page.getByRole("button", { name: /^Men[uü]$/ }).click();
        expect.soft(await violations(page), "menu").toEqual([]);
      }
      await page.keyboard.press("Control+k");
      await page.getByRole("searchbox").fill("can");
      await page.getByRole("dialog").getByRole("link").first().waitFor();
      expect.soft(await violations(page), "search").toEqual([]);
    });
  });
}
