import type { Language, Site } from "labsite/section";

/** A static export has one under each language's prefix. */
export const NOT_FOUND_FILE = "/404.html";

/** The URL that answers with the page itself: a file server redirects `/research` to `/research/`. */
export function canonicalUrl({ origin, exported }: Site, href: string): string {
  return origin + (exported ? href.replace(/\/?$/, "/") : href);
}

/** Where a static export keeps the reply to a `/v1` read, since files have no query. */
export function exportedReplyPath(path: string, lang: Language): string {
  return `${path}.${lang}.json`;
}
