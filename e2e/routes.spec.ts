import { violations } from "./support/axe";
import { PREFIXES, ROUTES } from "./support/routes";
import { expect, open, test } from "./support/test";

test.describe.configure({ mode: "parallel" });

/** With two visits, each route meets both languages, both widths and both themes. */
const SCREENS = {
  hu: { viewport: { width: 375, height: 800 }, colorScheme: "dark" },
  en: { viewport: { width: 1280, height: 800 }, colorScheme: "light" },
};

/** 640 px is 1280 px zoomed to 200%. */
const NARROW_WIDTHS = [320, 640];

async function expectAccessible(page, route: string) {
  await page.evaluate(() => {
    for (const details of document.querySelectorAll("details")) details.open = true;
  });
  expect.soft(await violations(page), route).toEqual([]);

  const viewport = page.viewportSize();
  for (const width of NARROW_WIDTHS) {
    await page.setViewportSize({ width, height: 400 });
    const scrollWidth = await page.evaluate(() => document.documentElement.scrollWidth);
    expect.soft(scrollWidth, `${route} scrolls sideways at ${width} px`).toBe(width);
  }
  await page.setViewportSize(viewport);
}

for (const [lang, prefix] of Object.entries(PREFIXES)) {
  test.describe("with JavaScript", () => {
    test.use(SCREENS[lang]);

    test(`every route in ${lang} hydrates with no error and no call, and is accessible`, async ({
      page,
      baseURL,
    }) => {
      test.slow();
      const calls: string[] = [];
      page.on("request", (request) => {
        const url = request.url();
        if (["xhr", "fetch", "stylesheet"].includes(request.resourceType()) || !url.startsWith(baseURL))
          calls.push(url);
      });
      for (const route of ROUTES) {
        const response = await open(page, prefix + route);
        expect(response.status(), route).toBe(200);
        expect(response.headers()["content-security-policy"]).toMatch(/script-src 'self' 'sha256-[^']+';/);
        await expect(page.locator("html"), route).toHaveAttribute(
          "lang",
          route.includes("-EN") ? "en" : lang,
        );
        await expect(page.locator("head title"), route).toHaveCount(1);
        await expectAccessible(page, route);
      }
      expect(calls).toEqual([]);
    });

    test(`an unknown path in ${lang} is the not-found page`, async ({ page, allowedErrors }) => {
      allowedErrors.push(/status of 404/);
      for (const path of ["/nonsense", "/page-not-found", "/research/a/b"]) {
        expect((await open(page, prefix + path)).status()).toBe(404);
        await expect(page).toHaveTitle("Page Not Found");
        await expect(page.getByRole("heading", { name: "Page Not Found" })).toBeVisible();
        await expect(page.getByText("Error :(")).toBeVisible();
        await expect(page.getByText("We can't seem to find the page you're looking for.")).toBeVisible();
        await expect(page.getByText("A keresett oldal nem található.")).toHaveCount(lang === "hu" ? 1 : 0);
      }
      await expectAccessible(page, "not found");
    });
  });

  test.describe("without JavaScript", () => {
    test.use({ javaScriptEnabled: false });

    test(`every route in ${lang} is complete, styled and described`, async ({ page, baseURL }) => {
      const titles = new Set();
      for (const route of ROUTES.filter((each) => !each.includes("-EN"))) {
        await page.goto(prefix + route);
        await expect(page.getByRole("heading", { level: 1 }), route).toBeVisible();
        await expect(page.getByRole("banner")).toHaveCSS("position", "fixed");
        await expect(page.getByRole("main"), route).not.toContainText(/Loading|Betöltés/);
        await expect(page.locator("meta[name=description]"), route).toHaveAttribute("content", /\S/);
        await expect(page.locator("meta[property='og:title']"), route).toHaveAttribute("content", /\S/);
        await expect(page.locator("meta[property='og:image']"), route).toHaveAttribute(
          "content",
          /\.(jpg|png)$/,
        );
        await expect(page.locator("head link[hreflang]"), route).toHaveCount(3);
        expect(await page.locator("link[rel=canonical]").getAttribute("href")).toContain(baseURL);
        const title = await page.title();
        expect(titles, route).not.toContain(title);
        titles.add(title);
      }
    });
  });
}

test("a trailing slash gives the same page", async ({ page, baseURL }) => {
  await open(page, "/en/research/");
  await expect(page.locator("link[rel=canonical]")).toHaveAttribute("href", `${baseURL}/en/research`);
});

test("a page downloads only the sections that it shows", async ({ page }) => {
  const sections = new Set();
  page.on("request", (request) => sections.add(/sections\/(\w+)\/builds/.exec(request.url())?.[1]));
  await open(page, "/research");
  expect([...sections].filter(Boolean).sort()).toEqual(["research", "shell"]);
});

test("the sitemap has every kind of page in both languages, and robots.txt names it", async ({
  request,
  baseURL,
}) => {
  expect(await (await request.get("/robots.txt")).text()).toContain(`Sitemap: ${baseURL}/sitemap.xml`);
  const sitemap = await (await request.get("/sitemap.xml")).text();
  for (const route of ROUTES.filter((each) => !/bonus|search|\/(page|author)\//.test(each))) {
    for (const prefix of Object.values(PREFIXES))
      expect(sitemap).toContain(`<loc>${baseURL}${prefix}${route}</loc>`);
  }
  expect(sitemap).not.toMatch(/\/bonus|\/author\//);
  const unlisted = await (await request.get("/publications/author/erdos")).text();
  expect(unlisted).toContain('<meta name="robots" content="noindex"/>');
});

test("the lab, a member, a course and a paper have JSON-LD", async ({ page }) => {
  const types = [];
  for (const route of ["/", "/member/varhelyi", "/education/VIHIMA21", ROUTES.at(-1)]) {
    await page.goto(route);
    types.push(JSON.parse(await page.locator("script[type='application/ld+json']").textContent())["@type"]);
  }
  expect(types).toEqual(["ResearchOrganization", "Person", "Course", "ScholarlyArticle"]);
});
