import { appendFile } from "node:fs/promises";
import path from "node:path";
import { violations } from "./support/axe";
import { crawl } from "./support/crawl";
import { serveFiles } from "./support/file-server";
import { labsite, ROOT, scratch } from "./support/labsite";
import { get, put } from "./support/probe";
import { expect, open, test } from "./support/test";

const PAPERS = `@article{tides, author = {Hayashi, Y. and Øster, Łukasz and others}, title = {Why Tides (Still) Matter?},
  journal = {Shore Letters}, pages = {1--12}, year = 2025, abstract = {They move sand.}}
@article{nets, author = {林, 由紀}, title = {沿岸ネットワークの安全性}, journal = {海洋研究}, year = 2026}`;

/** A lab as `init` starts it, with a little of each kind of content. `words` and `name` are YAML values. */
async function labIn(languages: string, { words, name }, more: Record<string, string> = {}) {
  const cwd = await scratch();
  await labsite(["init", ".", "--blank", "--languages", languages], { cwd });
  const files = {
    "shell/home.yaml": `headline: ${words}\nmission: ${words}`,
    "shell/pages/visit.md": "# 2027\n\n- [1](/contact)\n- `a = b(1);`",
    "people/members/quill.yaml": `${name}\nrole: ${words}\nphone: +44 20 7946 0000\ncourses: TIDE0101`,
    "people/contact.yaml": `lab: ${words}\nhead: quill\nemail: lab@example.org`,
    "research/research.yaml": `projects:\n  - title: ${words}\n    description: ${words}`,
    "education/courses/TIDE0101.yaml": `name: ${words}\ntype: msc\nsemester: spring\nlecturers: quill
timetable:\n  - date: 2027-02-08\n    lecturer: quill\n    topic: ${words}`,
    "publications/papers.bib": PAPERS,
    ...more,
  };
  const content = path.join(cwd, "content");
  for (const [file, text] of Object.entries(files)) await put(content, file, text);
  return content;
}

/** Crawls the site and its export. Each of `paths` must hydrate and pass axe live, and the first in the export too. */
async function expectSound(page, site, content: string, paths: string[]) {
  const out = path.join(await scratch(), "out");
  const flags = ["--content", content, "--data", site.data];
  const exporting = labsite(["export", out, ...flags], { env: { PUBLIC_URL: "https://example.org/" } });
  const live = await crawl(site.url);
  expect(live.dead).toEqual([]);
  for (const each of paths) {
    await open(page, site.url + each);
    expect(await violations(page), each).toEqual([]);
  }

  const { code, stderr } = await exporting;
  expect(code, stderr).toBe(0);
  const files = await serveFiles(out);
  try {
    const exported = await crawl(files.url, { slashRedirects: true });
    expect(exported.dead).toEqual([]);
    expect(Math.min(live.pages, exported.pages)).toBeGreaterThan(12);
    await open(page, files.url + paths[0]);
    expect(await violations(page)).toEqual([]);
    await page.goto("about:blank");
  } finally {
    files.stop();
  }
}

test("an English-only site has no trace of another language", async ({ page, ownSite }) => {
  const content = await labIn("en", {
    words: "Tides and shores",
    name: "family_name: Hayashi\ngiven_name: Yuki",
  });
  const site = await ownSite({ content });
  await expectSound(page, site, content, ["/", "/education/TIDE0101"]);
  expect(site.log()).not.toMatch(/warning|translat/i);

  const sitemap = (await get(site, "/sitemap.xml")).text;
  const paths = [...sitemap.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) => new URL(url).pathname);
  expect(paths).toContain("/member/quill");
  for (const each of [
    ...paths,
    "/sitemap.xml",
    "/search?q=tides",
    "/no-such-page",
    "/publications/feed.xml",
  ]) {
    // A page's data lists the catalogs that each build ships.
    const text = (await get(site, each)).text.replace(/"catalogs":\[.*?\]/g, "");
    expect(
      text.match(/.{0,40}(hreflang|\bhu\b|magyar|hungar|[áéíóöőúüű]).{0,40}/i)?.[0],
      each,
    ).toBeUndefined();
    // The default student ID is among the bonus form's texts, which the students' pages carry unseen.
    expect(text.replace(/<script[^]*?<\/script>/g, ""), each).not.toMatch(/neptun/i);
  }
});

test("a German, English and Japanese site works, with a section of contract 1", async ({ page, ownSite }) => {
  const content = await labIn(
    "de,en,ja",
    {
      words: "{ de: Gezeiten und Küsten, en: Tides and shores, ja: 潮汐と海岸の研究 }",
      name: "family_name: { de: Hayashi, en: Hayashi, ja: 林 }\ngiven_name: { de: Yuki, en: Yuki, ja: 由紀 }",
    },
    { "files/old.txt": "A download" },
  );
  const store = path.join(ROOT, "e2e/fixtures/contract-1/store/veteran");
  await appendFile(path.join(content, "site.yaml"), `sections:\n  veteran: ${JSON.stringify(store)}\n`);
  const site = await ownSite({ content });
  await expectSound(page, site, content, ["/ja/member/quill", "/", "/ja/education/TIDE0101"]);

  await open(page, `${site.url}/member/quill`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Yuki Hayashi");
  await page.getByRole("button", { name: /\(DE\)/ }).click();
  expect(await violations(page)).toEqual([]);
  await page.getByRole("link", { name: "日本語" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("林由紀");
  for (const name of ["林由紀", "Y. Hayashi"])
    await expect(page.getByRole("link", { name, exact: true })).toHaveAttribute("href", "/ja/member/quill");
  expect((await get(site, `/ja/search?q=${encodeURIComponent("ワーク")}`)).text).toContain(
    "/ja/publications/paper/nets",
  );

  await open(page, `${site.url}/ja/veteran`);
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  await page.getByRole("button", { name: "Pressed 0 times" }).click();
  await expect(page.locator("button:lang(en)", { hasText: "Pressed 1 times" })).toBeVisible();
  const links = await page
    .locator("main a[href*='/veteran']")
    .evaluateAll((all) => all.map((a) => a.pathname));
  expect(links).not.toEqual([]);
  expect(links.filter((link) => !link.startsWith("/ja/"))).toEqual([]);
});

test("an Arabic site is mirrored, and its Latin text is not", async ({ page, ownSite }) => {
  const content = await labIn("ar", {
    words: "المد والجزر والسواحل",
    name: "family_name: حداد\ngiven_name: ليلى",
  });
  const site = await ownSite({ content });
  await page.setViewportSize({ width: 375, height: 800 });
  await expectSound(page, site, content, ["/publications", "/education/TIDE0101"]);
  // Two is a plural form of its own in Arabic, which the English stand-in lacks.
  expect((await get(site, "/publications")).text).toContain("2 publications");

  for (const [each, text] of [
    ["/member/quill", "+44 20 7946 0000"],
    ["/publications/paper/tides", "@article"],
  ]) {
    await open(page, site.url + each);
    await expect(page.getByRole("main")).toHaveCSS("direction", "rtl");
    await expect(page.getByText(text)).toHaveCSS("direction", "ltr");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  }
  expect(
    (await page.getByRole("banner").getByRole("link", { name: "Our Lab" }).boundingBox()).x,
  ).toBeGreaterThan(375 / 2);
});
