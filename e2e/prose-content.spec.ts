import { writeFile } from "node:fs/promises";
import path from "node:path";
import { copyOfSample, labsite, scratch, startSite } from "./support/labsite";
import { expect, open, test } from "./support/test";

test("one Markdown file, as Windows saves it, is a page whose wide table stays in its frame", async ({
  page,
}) => {
  const content = await copyOfSample();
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
  await writeFile(path.join(content, "research/pages/research/open-day.md"), lines.join("\r\n"));
  const site = await startSite({ content });
  try {
    await page.setViewportSize({ width: 320, height: 640 });
    await open(page, `${site.url}/en/research/open-day`);
    await expect(page.getByRole("main").getByRole("heading")).toHaveText(["Open day"]);
    await expect(page.getByRole("link", { name: "our work" })).toHaveAttribute("href", "/en/research");
    const frame = page.getByRole("region", { name: "Open day" });
    expect(await frame.evaluate((element) => element.scrollWidth)).toBeGreaterThan(320);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
  } finally {
    await page.close();
    await site.stop();
  }
});

test("check names an unknown block, an unused one and a missing download, each with its line", async () => {
  const content = await copyOfSample();
  const page = path.join(content, "shell/pages/data");
  await writeFile(`${page}.md`, "# Data\n\n::fils\n");
  await writeFile(`${page}.yaml`, "files:\n  facts: { label: A, value: B }\n");
  await writeFile(path.join(content, "research/pages/logs.md"), "# Logs\n\n::logs\n");
  await writeFile(
    path.join(content, "research/pages/logs.yaml"),
    "logs:\n  downloads:\n    - file: gone.zip\n",
  );

  const { code, stdout, stderr } = await labsite(["check", "--content", content, "--data", await scratch()]);
  expect(code).toBe(1);
  expect(stdout + stderr).toMatch(/data\.md:3\b.*no block named "fils"/);
  expect(stdout + stderr).toMatch(/data\.yaml:1\b.*"files" is not shown/);
  expect(stdout + stderr).toMatch(/logs\.yaml:3\b.*gone\.zip/);
});
