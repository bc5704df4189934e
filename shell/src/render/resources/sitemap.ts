import { hrefFor, type Language, type Site } from "labsite/section";
import { escapeMarkup } from "../../app/escape-markup";
import { canonicalUrl } from "../../app/exported-paths";

/** The protocol's limits for one file, with room for its head. */
const MAX_URLS = 50_000;
const MAX_BYTES = 50 * 2 ** 20 - 1000;

const NAMESPACE = 'xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"';

const xml = (open: string, lines: string[], close: string): string =>
  ['<?xml version="1.0" encoding="UTF-8"?>', open, ...lines, `${close}\n`].join("\n");

const urlSet = (urls: string[]): string =>
  xml(`<urlset ${NAMESPACE} xmlns:xhtml="http://www.w3.org/1999/xhtml">`, urls, "</urlset>");

/** Each page in every language, each naming the others, in as many files as the limits need. */
function partsOf(site: Site, paths: string[]): string[][] {
  const parts: string[][] = [[]];
  let bytes = 0;
  for (const path of paths) {
    const urlIn = (lang: Language): string =>
      escapeMarkup(canonicalUrl(site, hrefFor({ ...site, lang }, path)));
    const alternates = (site.languages.length > 1 ? site.languages : [])
      .map((lang) => `<xhtml:link rel="alternate" hreflang="${lang}" href="${urlIn(lang)}"/>`)
      .join("");
    for (const lang of site.languages) {
      const url = `<url><loc>${urlIn(lang)}</loc>${alternates}</url>`;
      const size = Buffer.byteLength(url) + 1;
      if (parts.at(-1)?.length === MAX_URLS || bytes + size > MAX_BYTES) {
        parts.push([]);
        bytes = 0;
      }
      parts.at(-1)?.push(url);
      bytes += size;
    }
  }
  return parts;
}

/** `/sitemap.xml`: all the URLs, or an index of the parts. They lie at the root, since a sitemap covers only its folder. */
export function sitemap(site: Site, paths: string[]): string {
  const parts = partsOf(site, paths);
  if (parts.length === 1) return urlSet(parts.flat());
  const root = escapeMarkup(site.origin + site.basePath);
  const entries = parts.map((_, index) => `<sitemap><loc>${root}/sitemap-${index + 1}.xml</loc></sitemap>`);
  return xml(`<sitemapindex ${NAMESPACE}>`, entries, "</sitemapindex>");
}

/** Counted from 1. A sitemap that fits in one file has no parts. */
export function sitemapPart(site: Site, paths: string[], number: number): string | undefined {
  const parts = partsOf(site, paths);
  const urls = parts.length > 1 ? parts[number - 1] : undefined;
  return urls && urlSet(urls);
}
