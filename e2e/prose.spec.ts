import { expect, open, test } from "./support/test";

test("vehicle security offers each trace as a real zip, with its size", async ({ page, request }) => {
  await open(page, "/en/research/vehicle-security");
  const traces = page.getByRole("link", { name: /^(Short|Long) trace/ });
  await expect(traces).toHaveText([
    ...[2, 5, 12, 13, 14, 15, 16].map((n) => `Short trace ${n}`),
    "Long trace 17",
  ]);
  await expect(traces.last()).toHaveAttribute("href", "/publications/files/can-data/trace-17.zip");

  const zip = await (await request.get("/publications/files/can-data/trace-2.zip")).body();
  expect(zip.subarray(0, 2).toString()).toBe("PK");
  await expect(page.getByRole("listitem").filter({ hasText: "Short trace 2" })).toContainText(
    `ZIP · ${zip.length} B`,
  );
});

test("the major's page shows the courses' own cards, and its outline leads to a part", async ({ page }) => {
  await open(page, "/en/education/it-sec");
  const main = page.getByRole("main");
  for (const code of ["VIHIMA21", "VIHIMA23", "VIHIMB08", "VIHIMB09", "VIHIMA22", "VIHIMB07"])
    await expect(main.locator(`a[href="/en/education/${code}"]`)).toBeVisible();

  await page
    .getByRole("navigation", { name: "On this page" })
    .getByRole("link", { name: "Internship" })
    .click();
  await expect(main.getByRole("heading", { name: "Internship" })).toBeInViewport();
});
