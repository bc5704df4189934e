import { expect, open, test } from "./support/test";

test("the research page has its five parts, its links and the test bed", async ({ page }) => {
  await open(page, "/en/research");
  const main = page.getByRole("main");
  await expect(main.getByRole("heading", { level: 2 })).toHaveText([
    "Research areas",
    "Visibility",
    "Current projects",
    "Selected past projects",
    "Prototypes",
  ]);
  await expect(main.getByRole("link", { name: "our publications" })).toHaveAttribute(
    "href",
    "/en/publications",
  );
  const testBed = main.getByRole("img", { name: /share one switch/ });
  await testBed.scrollIntoViewIfNeeded();
  await expect(testBed).toHaveJSProperty("naturalWidth", 900);

  await main.getByRole("link", { name: "vehicle security datasets and tools" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Vehicle security");
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("current projects start open, and a past one opens by keyboard", async ({ page }) => {
    await page.goto("/research");
    await expect(page.getByText("Emulátorban futtatjuk")).toBeVisible();
    const description = page.getByText("Valódi vezérlőnek látszó");
    await expect(description).toBeHidden();
    await page.locator("summary", { hasText: "ZSILIP" }).press("Enter");
    await expect(description).toBeVisible();
  });
});
