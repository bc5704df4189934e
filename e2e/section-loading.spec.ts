import { expect, open, test } from "./support/test";

const menuLink = (page, name) => page.getByRole("navigation", { name: "Menu" }).getByRole("link", { name });

/** Every element's text and the styles that another section's CSS could disturb. */
const looks = (page) =>
  page.locator("main").evaluate((main) =>
    [...main.querySelectorAll("*")].map((element) => {
      const { display, color, backgroundColor, fontSize, fontWeight, padding, borderRadius, gap } =
        getComputedStyle(element);
      const text = element.children.length === 0 ? element.textContent : "";
      return [
        element.tagName,
        text,
        display,
        color,
        backgroundColor,
        fontSize,
        fontWeight,
        padding,
        borderRadius,
        gap,
      ].join();
    }),
  );

async function looksOf(page, path) {
  await open(page, path);
  return looks(page);
}

for (const [what, pattern] of [
  ["everything", "**/*"],
  ["only the styles", "**/*.css"],
] as const) {
  test(`when the network drops ${what} of a section, Retry works with no reload`, async ({
    page,
    allowedErrors,
  }) => {
    allowedErrors.push(/ERR_INTERNET_DISCONNECTED/, /Section (education|shell)/);
    const expected = await looksOf(page, "/en/education");
    await open(page, "/en/contact");
    await page.evaluate(() => (window.sameDocument = true));

    await page.route(pattern, (route) => route.abort("internetdisconnected"));
    await menuLink(page, "Education").click();
    await expect(page.getByRole("heading", { name: "This page could not be shown" })).toBeVisible();
    await expect(page.getByRole("contentinfo")).toBeVisible();

    await page.unroute(pattern);
    await page.getByRole("link", { name: "Retry" }).click();
    await expect(page).toHaveTitle(/^Education/);
    await page.mouse.move(0, 0);
    await expect.poll(() => looks(page)).toEqual(expected);
    expect(await page.evaluate(() => window.sameDocument)).toBe(true);
  });
}

for (const [what, pattern] of [
  ["the site map", "**/assets/maps/*"],
  ["a document", "**/research/files/*.json"],
  ["a script", "**/research/builds/**/*.js"],
]) {
  test(`when ${what} that a tab needs is gone, the browser loads the page anew`, async ({
    page,
    allowedErrors,
  }) => {
    allowedErrors.push(/404/, /Section (research|shell)/);
    await open(page, "/en/contact");
    await page.route(pattern, (route) =>
      page.url().endsWith("/contact") ? route.fulfill({ status: 404 }) : route.continue(),
    );
    await Promise.all([page.waitForEvent("load"), menuLink(page, "Research").click()]);
    await expect(page).toHaveTitle(/^Research/);
    await page.goBack();
    await expect(page).toHaveTitle(/^Contact/);
  });
}

test("before the site map has come, a click reaches a Markdown page in the same document, and any other path too", async ({
  page,
  allowedErrors,
}) => {
  allowedErrors.push(/404/);
  const follow = (href) =>
    page.evaluate((href) => {
      window.sameDocument = true;
      document.body.appendChild(Object.assign(document.createElement("a"), { href })).click();
    }, href);

  // The route /education/:courseId matches this path too.
  await open(page, "/en/contact");
  await follow("/en/education/it-sec-minor");
  await expect(page).toHaveTitle(/minor/i);
  expect(await page.evaluate(() => window.sameDocument)).toBe(true);

  await open(page, "/en/contact");
  const [response] = await Promise.all([page.waitForResponse("**/en/nothing"), follow("/en/nothing")]);
  expect(response.status()).toBe(404);
});

test("when a slot's section cannot load, the page shows around its Retry", async ({
  page,
  allowedErrors,
}) => {
  allowedErrors.push(/ERR_FAILED/, /Section people/);
  await open(page, "/en/research");
  await page.route("**/sections/people/**", (route) => route.abort());
  await menuLink(page, "About Us").click();
  await expect(page.getByRole("heading", { name: "Mission" })).toBeVisible();

  await page.unrouteAll();
  await page.locator("#members").getByRole("link", { name: "Retry" }).click();
  await expect(page.locator("#members").getByRole("link", { name: /Várhelyi/ })).toBeVisible();
});

test("the order in which sections are visited changes no style or text", async ({ page }) => {
  const pages = {
    Education: "education",
    Research: "research",
    Publications: "publications",
    Contact: "contact",
    Sponsors: "sponsors",
  };
  const alone = {};
  for (const [name, path] of Object.entries(pages)) alone[name] = await looksOf(page, `/en/${path}`);

  await open(page, "/en/education/projects");
  const names = Object.keys(pages);
  for (const name of [...names.toReversed(), ...names.slice(1)]) {
    await menuLink(page, name).click();
    await expect.poll(() => looks(page), { message: name }).toEqual(alone[name]);
  }
});
