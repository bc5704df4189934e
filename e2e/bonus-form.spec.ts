import { issueToken } from "./support/labsite";
import { expect, open, test } from "./support/test";

for (const javaScriptEnabled of [true, false]) {
  test.describe(`with JavaScript ${javaScriptEnabled ? "on" : "off"}`, () => {
    test.use({ javaScriptEnabled });

    test("a token counts for its first student only", async ({ page, allowedErrors }) => {
      allowedErrors.push(/status of (400|409)/);
      const url = `/education/VIHIAC07/bonus?token=${await issueToken(process.env.E2E_DATA)}`;
      await (javaScriptEnabled ? open(page, url) : page.goto(url));
      const neptun = page.getByLabel("Neptun-kód");
      const form = page.getByRole("main").locator("form");
      const send = async (code) => {
        await neptun.fill(code);
        await page.getByRole("button", { name: "Beküldés" }).click();
      };

      await send("ab12");
      await expect(neptun).toHaveAccessibleDescription(/pontosan hat/);
      await expect(neptun).toHaveValue("ab12");
      await send("ab12cd");
      await expect(form.getByRole("status")).toHaveText("A bónuszpontodat rögzítettük.Neptun-kód: AB12CD");
      await send("ZZ99ZZ");
      await expect(form.getByRole("alert")).toHaveText("Ezt a tokent már felhasználták.");
      await expect(form.getByRole("status")).toHaveCount(0);
      await page.getByLabel("Token").fill("mistyped");
      await send("ZZ99ZZ");
      await expect(form.getByRole("alert")).toHaveText("A Neptun-kód vagy a token érvénytelen.");
      await expect(page.getByLabel("Token")).toHaveValue("mistyped");
    });
  });
}

test("the path alone sets the language, and the switch leads to the twin with the token", async ({
  page,
}) => {
  const response = await open(page, "/education/VIHIAC07-en/bonus?token=ab-en");
  expect(response.headers()).toMatchObject({
    "referrer-policy": "no-referrer",
    "cache-control": expect.stringContaining("no-store"),
  });
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await page.locator("a[hreflang=hu]").first().click();
  await expect(page).toHaveURL("/education/VIHIAC07/bonus?token=ab-en");
  await expect(page.locator("html")).toHaveAttribute("lang", "hu");
  await expect(page.getByLabel("Token")).toHaveValue("ab-en");
});

test("the language switch keeps both fields, and the student's code is in no URL and is not left in storage", async ({
  page,
}) => {
  const urls = [];
  page.on("request", (request) => urls.push(request.url()));
  await open(page, "/education/VIHIAC07/bonus?token=linked");
  await page.getByLabel("Neptun-kód").fill("ABC123");
  await page.getByLabel("Token").fill("AAAA-BBBB");
  await page.locator("a[hreflang=en]").first().click();
  await expect(page.getByLabel("Neptun code")).toHaveValue("ABC123");
  await expect(page.getByLabel("Token")).toHaveValue("AAAA-BBBB");
  const stored = await page.evaluate(() => [
    history.state,
    { ...localStorage },
    { ...sessionStorage },
    document.cookie,
  ]);
  expect(JSON.stringify([stored, urls, page.url()])).not.toContain("ABC123");

  await page.getByRole("main").getByRole("link", { name: "VIHIAC07-EN" }).click();
  await expect(page).toHaveURL(/VIHIAC07-EN$/);
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain("ABC123");
});

test("repeated failures meet the real limiter, and the posted form says how long to wait", async ({
  request,
}) => {
  const post = async () =>
    (
      await request.post("/education/VIHIAC07-EN/bonus", { form: { neptun: "LIMIT1", token: "guess" } })
    ).text();
  for (let attempt = 0; attempt < 5; attempt++) expect(await post()).toContain('data-outcome="bad_request"');
  expect(await post()).toMatch(/data-outcome="error".*Wait \d+ seconds first/);
});

test("after a 429, the form says how long to wait", async ({ page, allowedErrors }) => {
  allowedErrors.push(/status of 429/);
  await page.route("**/v1/bonus-point*", (route) =>
    route.fulfill({ status: 429, headers: { "retry-after": "240" }, json: { message: "Too many" } }),
  );
  await open(page, "/education/VIHIAC07-EN/bonus?token=any");
  await page.getByLabel("Neptun code").fill("AB12CD");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("main").getByRole("alert")).toContainText("Wait 4 minutes");
});

test("a course with no form answers 404", async ({ request }) => {
  expect((await request.get("/education/VIHIMA21/bonus")).status()).toBe(404);
});
