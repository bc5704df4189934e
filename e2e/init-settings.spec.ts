import path from "node:path";
import { labsite, scratch, startSite } from "./support/labsite";
import { get, put } from "./support/probe";
import { expect, open, test } from "./support/test";

// Fourteen hours ahead of UTC.
const TIME_ZONE = "Pacific/Kiritimati";

const SITE_FILE = `
name: Quill Lab
logo: shell/quill.svg
accent: "#7a1020"
url: https://quill.example.org/~lab/
default_language: en
time_zone: ${TIME_ZONE}
menu:
  - { to: /open-day, label: { hu: Nyílt nap, en: Open day } }
  - { to: /contact, label: { hu: Írj nekünk, en: Write to us } }
footer:
  columns:
    title: Friends
    links: { to: https://friends.example.org/, label: Inkwell }
  note: Made of feathers.
sections:
  research: off
pages_off: /sponsors
`;

let site: Awaited<ReturnType<typeof startSite>>;

test.beforeAll(async () => {
  const cwd = await scratch();
  await labsite(["init", "."], { cwd });
  const content = path.join(cwd, "content");
  await put(content, "site.yaml", SITE_FILE);
  await put(
    content,
    "shell/quill.svg",
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="7"/></svg>',
  );
  await put(content, "shell/pages/open-day.md", "# Open day\n\nAsk [us](/contact).");
  site = await startSite({ content });
});
test.afterAll(() => site.stop());

test("the name, logo, accent, menu and footer are the lab's", async ({ page }) => {
  await open(page, `${site.url}/`);
  await expect(page).toHaveTitle("Quill Lab");
  const bar = page.getByRole("banner");
  const logo = await bar.locator("img").getAttribute("src");
  expect(await (await fetch(new URL(logo, site.url))).text()).toContain('<circle r="7"');
  await expect(bar.getByRole("navigation").getByRole("listitem")).toHaveText(["Open day", "Write to us"]);

  const footer = page.getByRole("contentinfo");
  await expect(footer.getByRole("link", { name: "Inkwell" })).toHaveAttribute(
    "href",
    "https://friends.example.org/",
  );
  await expect(footer).toContainText("Made of feathers.");

  await bar.getByRole("link", { name: "Open day" }).click();
  const link = page.getByRole("main").getByRole("link", { name: "us", exact: true });
  const [red, green, blue] = await link.evaluate((element) => {
    const canvas = new OffscreenCanvas(1, 1).getContext("2d");
    canvas.fillStyle = getComputedStyle(element).color;
    canvas.fillRect(0, 0, 1, 1);
    return [...canvas.getImageData(0, 0, 1, 1).data];
  });
  expect([red, green, blue]).toEqual([0x7a, 0x10, 0x20]);
});

test("English has no prefix, Hungarian is under /hu, and both keep the public URL", async ({ page }) => {
  await open(page, `${site.url}/open-day`);
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await expect(page.locator("link[rel=canonical]")).toHaveAttribute(
    "href",
    "https://quill.example.org/~lab/open-day",
  );

  await page.locator("header a[hreflang=hu]").click();
  await expect(page).toHaveURL(`${site.url}/hu/open-day`);
  await expect(page.locator("html")).toHaveAttribute("lang", "hu");
  await expect(page.getByRole("link", { name: "us", exact: true })).toHaveAttribute(
    "href",
    "/~lab/hu/contact",
  );
  expect((await get(site, "/en/open-day")).headers.location).toBe("/~lab/open-day");
});

test("the new year begins in the lab's time zone", async ({ page }) => {
  await page.clock.setFixedTime("2040-12-31T10:30:00Z");
  await open(page, `${site.url}/`);
  await expect(page.getByRole("contentinfo")).toContainText("2041");
});

test("a section or page that is off is not found, and leaves the sitemap and the search", async () => {
  for (const off of ["/research", "/sponsors"]) expect((await get(site, off)).status).toBe(404);
  for (const list of ["/sitemap.xml", "/v1/search-entries"]) {
    const named = (await get(site, list)).text.match(/(?<=~lab|"path":")\/(open-day|research|sponsors)/g);
    expect(new Set(named)).toEqual(new Set(["/open-day"]));
  }
});
