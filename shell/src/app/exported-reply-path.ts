import type { Lang } from "labsite/section";

/** Where a static export keeps the reply to a `/v1` read, since files have no query. */
export function exportedReplyPath(path: string, lang: Lang): string {
  return `${path}.${lang}.json`;
}
