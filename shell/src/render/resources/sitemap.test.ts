import { sitemap, sitemapPart } from "./sitemap";

const site = { origin: "https://example.org", basePath: "/lab", defaultLang: "hu", languages: ["hu", "en"] };
const pathsOf = (count, name = "p") => Array.from({ length: count }, (_, n) => `/${name}${n}`);
const urlsIn = (xml) => xml.split("<url>").length - 1;

test("50,000 URLs are one file, and more are parts under an index", () => {
  expect(urlsIn(sitemap(site, pathsOf(25_000)))).toBe(50_000);
  expect(sitemapPart(site, pathsOf(2), 1)).toBeUndefined();

  const paths = pathsOf(25_001);
  expect(sitemap(site, paths).match(/(?<=<sitemap><loc>)[^<]+/g)).toEqual([
    "https://example.org/lab/sitemap-1.xml",
    "https://example.org/lab/sitemap-2.xml",
  ]);
  expect([1, 2].map((number) => urlsIn(sitemapPart(site, paths, number)))).toEqual([50_000, 2]);
});

test("long addresses are split before 50 MB", () => {
  const paths = pathsOf(5000, "x".repeat(1900));
  expect(sitemap(site, paths)).toContain("sitemap-2.xml");
  expect(sitemapPart(site, paths, 1).length).toBeLessThan(50 * 2 ** 20);
});
