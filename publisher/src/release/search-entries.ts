import type { PublishedSearchEntry } from "@labsite/shell";
import { inLanguage, plain, plainText, type Lang, type SearchEntry } from "labsite/content";

export function searchEntriesIn(lang: Lang, entries: SearchEntry[]): PublishedSearchEntry[] {
  return inLanguage(entries, lang).map(({ keywords = [], ...entry }) => ({
    ...entry,
    keywords: plainText(keywords.filter(Boolean).map(plain).join(" ")),
  }));
}
