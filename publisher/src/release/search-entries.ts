import type { PublishedSearchEntry } from "@labsite/shell";
import { inLanguage, plain, plainText, type Language, type Phrase, type SearchEntry } from "labsite/content";

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

const isPhrase = (value: unknown): value is Phrase =>
  typeof value === "string" || (isObject(value) && "text" in value && typeof value.text === "string");

/** Inside a keyword, only what is written per language is text for visitors. */
function translatedTexts(value: unknown, lang: Language): string[] {
  if (!isObject(value)) return [];
  if (!("$localized" in value)) return Object.values(value).flatMap((item) => translatedTexts(item, lang));
  const text: unknown = inLanguage(value, lang);
  return isPhrase(text) ? [plain(text)] : [];
}

export function searchEntriesIn(lang: Language, entries: SearchEntry[]): PublishedSearchEntry[] {
  return entries.map(({ keywords = [], ...entry }) => {
    const texts = keywords.flatMap((keyword) =>
      isPhrase(keyword) ? [plain(keyword)] : translatedTexts(keyword, lang),
    );
    return { ...inLanguage(entry, lang), keywords: plainText(texts.join(" ")) };
  });
}
