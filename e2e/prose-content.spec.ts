import { check, sampleWith, smallLabWith } from "./support/content";
import { expect, open, test } from "./support/test";

test("one Markdown file, as Windows saves it, is a page whose wide table stays in its frame", async ({
  page,
  ownSite,
}) => {
  const row = (cell) => `|${` ${cell} |`.repeat(8)}`;
  const lines = [
    "\uFEFF# Open day",
    "",
    "See [our work](/research).",
    "",
    row("Laboratory"),
    row("---"),
    row("Demonstration"),
  ];
  const content = await sampleWith({ "research/pages/research/open-day.md": lines.join("\r\n") });
  const site = await ownSite({ content });
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page, `${site.url}/en/research/open-day`);
  await expect(page.getByRole("main").getByRole("heading")).toHaveText(["Open day"]);
  await expect(page.getByRole("link", { name: "our work" })).toHaveAttribute("href", "/en/research");
  const frame = page.getByRole("region", { name: "Open day" });
  expect(await frame.evaluate((element) => element.scrollWidth)).toBeGreaterThan(320);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
});

test("check names an unknown block, an unused one and a missing download, each with its line", async () => {
  const content = await smallLabWith({
    "shell/pages/data.md": "# Data\n\n::fils\n",
    "shell/pages/data.yaml": "files:\n  facts: { label: A, value: B }\n",
    "research/pages/logs.md": "# Logs\n\n::logs\n",
    "research/pages/logs.yaml": "logs:\n  downloads:\n    - file: gone.zip\n",
  });

  const { code, stdout, stderr } = await check(content);
  expect(code).toBe(1);
  expect(stdout + stderr).toMatch(/data\.md:3\b.*no block named "fils"/);
  expect(stdout + stderr).toMatch(/data\.yaml:1\b.*"files" is not shown/);
  expect(stdout + stderr).toMatch(/logs\.yaml:3\b.*gone\.zip/);
});
