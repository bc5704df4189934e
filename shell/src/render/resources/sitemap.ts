import { absoluteUrl, LANGUAGES, type Lang, type Site } from "labsite/section";
import { escapeMarkup } from "../../app/escape-markup";

/** Each page in both languages, each naming the other. */
export function sitemap(site: Site, paths: string[]): string {
  const urls = paths.flatMap((path) => {
    const urlIn = (lang: Lang): string => escapeMarkup(absoluteUrl({ ...site, lang }, path));
    const alternates = LANGUAGES.map(
      (lang) => `<xhtml:link rel="alternate" hreflang="${lang}" href="${urlIn(lang)}"/>`,
    );
    return LANGUAGES.map((lang) => `<url><loc>${urlIn(lang)}</loc>${alternates.join("")}</url>`);
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">',
    ...urls,
    "</urlset>\n",
  ].join("\n");
}
