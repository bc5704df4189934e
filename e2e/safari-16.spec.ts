import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "./support/labsite";
import { expect, open, test } from "./support/test";

/** What Safari 16 lacks and is easy to reach for. The versions are from MDN's compatibility data. */
const TOO_NEW = {
  ".css": {
    "a nested rule (16.5)": /&/,
    "a range query, or one made from < or > (16.4)": /@media[^{]*([<>]|not \()/,
    "a relative colour (18)": /\(from /,
    "light-dark() outside the tokens (17.5)": /light-dark\((?!var\(--[\w-]+-light\)|#000, ?#fff\)\))/,
  },
  ".js": {
    "a lookbehind (16.4)": /\(\?<[=!]/,
    "a static block (16.4)": /\bstatic\{/,
    "a popover (17)": /(show|hide|toggle)Popover\(|popoverTarget:/,
    "checkVisibility (17.4)": /\.checkVisibility\(/,
    "a newer static method (17 to 18)":
      /\b(URL\.(parse|canParse)|(Object|Map)\.groupBy|Promise\.withResolvers|AbortSignal\.any)\(/,
  },
};

test("the browser's bundles use nothing that would stop Safari 16", () => {
  const files = readdirSync(ROOT)
    .filter((folder) => /^(shell$|mfe-)/.test(folder))
    .map((folder) => path.join(folder, "dist/browser"))
    .flatMap((folder) => readdirSync(path.join(ROOT, folder)).map((file) => path.join(folder, file)));
  const found = files.flatMap((file) =>
    Object.entries<RegExp>(TOO_NEW[path.extname(file)] ?? {})
      .filter(([, pattern]) => pattern.test(readFileSync(path.join(ROOT, file), "utf8")))
      .map(([feature]) => `${file} has ${feature}`),
  );
  expect(files).toContain(path.join("shell/dist/browser/entry.js"));
  expect(found).toEqual([]);
});

test.describe("in a browser without light-dark()", () => {
  // The policy allows the styles by their hash, and the test edits them.
  test.use({ bypassCSP: true });

  test("both themes have the same colours", async ({ page }) => {
    const colours = () =>
      page.$$eval("html, header *, main *, footer", (elements) =>
        elements.map((element) => {
          const { color, backgroundColor, borderBottomColor } = getComputedStyle(element);
          return [color, backgroundColor, borderBottomColor].join();
        }),
      );
    async function inBothThemes() {
      await open(page, "/en/contact");
      const light = await colours();
      await page.emulateMedia({ colorScheme: "dark" });
      const dark = await colours();
      await page.emulateMedia({ colorScheme: "light" });
      return { light, dark };
    }

    const expected = await inBothThemes();
    expect(expected.dark).not.toEqual(expected.light);
    let edited = "";
    await page.route("/en/contact", async (route) => {
      edited = (await (await route.fetch()).text()).replaceAll("light-dark(", "unknown(");
      await route.fulfill({ contentType: "text/html; charset=utf-8", body: edited });
    });
    expect(await inBothThemes()).toEqual(expected);
    expect(edited).toContain("unknown(");
  });
});
