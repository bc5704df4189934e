import type { Lang } from "labsite/section";

/** A static export has one under each language's prefix. */
export const NOT_FOUND_FILE = "/404.html";

/** Where a static export keeps the reply to a `/v1` read, since files have no query. */
export function exportedReplyPath(path: string, lang: Lang): string {
  return `${path}.${lang}.json`;
}
