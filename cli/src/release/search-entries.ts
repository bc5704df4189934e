import type { PublishedSearchEntry } from "@labsite/shared/host/release";
import { inLanguage, plain, type Lang, type SearchEntry } from "labsite/content";

const INLINE_TAG = /<\/?(?:a|abbr|b|code|em|i|span|strong|sub|sup)\b[^<>]*>/g;
const TAG = /<\/?[a-z][^<>]*>/g;
const ENTITIES: Record<string, string> = { "&lt;": "<", "&gt;": ">", "&quot;": '"', "&amp;": "&" };

export function searchEntriesIn(lang: Lang, entries: SearchEntry[]): PublishedSearchEntry[] {
  return inLanguage(entries, lang).map(({ keywords = [], ...entry }) => ({
    ...entry,
    keywords: wordsOf(keywords.filter(Boolean).map(plain).join(" ")),
  }));
}

function wordsOf(html: string): string {
  return html
    .replace(INLINE_TAG, "")
    .replace(TAG, " ")
    .replace(/&\w+;/g, (entity) => ENTITIES[entity] ?? entity)
    .replace(/\s+/g, " ")
    .trim();
}
