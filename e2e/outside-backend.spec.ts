import { startSite } from "./support/labsite";
import { get } from "./support/probe";
import { startStandIn } from "./support/stand-in-backend";
import { expect, open, test } from "./support/test";

let backend, site;
test.beforeAll(async () => {
  backend = await startStandIn();
  site = await startSite({ env: { API_URL: backend.url } });
});
test.afterEach(() => {
  backend.fault = null;
  expect(backend.unknownCalls).toEqual([]);
});
test.afterAll(async () => {
  await site?.stop();
  backend.stop();
});

const WARNING = "Error: Detailed info could not be loaded.";

// First, and each fault on pages of its own, since a page that has once worked is cached.
for (const [fault, prefix, course, member, list] of [
  ["down", "", "LOCKS001", "halmai", "/publications"],
  ["wrong shape", "/en", "LOCKS002", "erdos", "/publications"],
  ["slow", "/en", "LOCKS003", "tuzko", "/publications/page/2"],
]) {
  test(`when the backend fails (${fault}) each page falls back, and the failure is not cached`, async () => {
    const paths = [`/education/${course}`, `/member/${member}`, list, `/education/projects?q=${member}`];
    const getAll = () => Promise.all(paths.map((path) => get(site, prefix + path)));

    backend.fault = fault;
    const [[coursePage, memberPage, ...lists], call, catalog] = await Promise.all([
      getAll(),
      get(site, "/v1/data/imsc-conference"),
      get(site, "/en/education"),
    ]);
    expect(coursePage.headers.location).toBe(`${prefix}/page-not-found`);
    expect(memberPage.status).toBe(200);
    expect(memberPage.text).toContain(`${member} (at) example.org`);
    if (prefix) expect(memberPage.text).toContain(`>${WARNING}<`);
    for (const { text } of lists)
      expect(text).toMatch(/<h1[^>]*>(Lab Publications|.*publikáció|Önálló labor|.*topics)/i);
    expect([call.status, JSON.parse(call.text)]).toEqual([
      fault === "slow" ? 504 : 502,
      { message: expect.any(String) },
    ]);
    expect(catalog.text).toContain("Software Security");

    backend.fault = null;
    expect(
      (await getAll()).map(({ text }) =>
        /Lock Picking|antique safes|Lock study|Listening to safes/.test(text),
      ),
    ).toEqual([true, true, true, true]);
  });
}

test.describe("with no Content-Security-Policy to lean on", () => {
  test.use({ bypassCSP: true });

  for (const [path, ...texts] of [
    ["/education/VIHIMA21", "Lock Picking", "Open any padlock.", "Dr. Retesz Ottó", "Raking", "Szűcs D"],
    ["/education/archive/2019-20-1/LOCKS001", "Old Locks", "2019-20-1"],
    [
      "/member/szucs",
      "antique safes",
      "locksmith (at) example.org",
      "Z.9",
      "Software Security",
      "Lock study 2",
    ],
    ["/publications", "Lock study 1 <img", "25 publications", "Journal of Latches"],
    ["/education/projects", "Listening to safes", "Acoustics", "Bring a stethoscope.", "Retesz Ottó"],
    ["/education/imsc-conference", "Ten minutes on one lock.", "Master key systems", "A locksmith's notes"],
  ]) {
    test(`${path} shows the backend's data and runs none of its script`, async ({ page }) => {
      await open(page, `${site.url}/en${path}`);
      for (const text of texts) await expect(page.getByRole("main")).toContainText(text);
      await expect(page.locator("main script, [onerror], [onmouseover]")).toHaveCount(0);
      const schemes = await page
        .locator("main a[href]")
        .evaluateAll((links) => links.map((link) => link.protocol));
      expect(schemes).not.toContain("javascript:");
      expect(await page.evaluate("window.scriptRan")).toBeUndefined();
      expect(await page.content()).not.toMatch(/not for visitors|locksmith@/);
    });
  }
});

test("the publication list loads on, and what needs more than the eight calls is hidden", async ({
  page,
}) => {
  await open(page, `${site.url}/en/publications`);
  await page.keyboard.press("End");
  await expect(page.getByText("Lock study 25")).toBeAttached();
  await expect(page.getByRole("main").getByLabel("Search publications")).toHaveCount(0);
  const extras = '[href*="/paper/"], [href$=".bib"], [href$="feed.xml"], [href$=".ics"]';
  await expect(page.locator(extras)).toHaveCount(0);
  await open(page, `${site.url}/en/education/VIHIMA21`);
  await expect(page.locator(extras)).toHaveCount(0);

  expect((await get(site, "/education/VIHIMA21/calendar.ics")).status).toBe(404);
  expect((await get(site, "/sitemap.xml")).text).not.toContain("/paper/");
});

test("in the browser, a failed course leads to not-found, and works once the backend is back", async ({
  page,
  allowedErrors,
}) => {
  allowedErrors.push(/502|not available/);
  await open(page, `${site.url}/en/education`);
  const tile = page.locator('#courses a[href$="/VIHIAV44"]').first();
  backend.fault = "down";
  await tile.click();
  await expect(page).toHaveURL(/\/en\/page-not-found$/);
  backend.fault = null;
  await page.goBack();
  await tile.click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Lock Picking");
});

test("the bonus form shows the outcome that the backend's status names", async ({ page, allowedErrors }) => {
  allowedErrors.push(/502|not available/);
  for (const [token, outcome, fault] of [
    ["success", "Your bonus point has been recorded."],
    ["forbidden", "This token has already been used."],
    ["bad_request", "The Neptun code or the token is not valid."],
    ["surprise", "Something went wrong. Please try again."],
    ["success", "Something went wrong. Please try again.", "down"],
  ]) {
    backend.fault = fault;
    await open(page, `${site.url}/education/VIHIAC07-EN/bonus?token=${token}`);
    await page.getByLabel("Neptun code").fill("AB12CD");
    await page.getByRole("button", { name: "Submit" }).click();
    await expect(page.getByRole("main")).toContainText(outcome);
  }
});
