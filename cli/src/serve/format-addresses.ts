import type { Address } from "@labsite/server";
import { languagePrefix } from "@labsite/shared";
import { describeLanguage } from "@labsite/shell";

const WIDE = /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}\u3000-\u303f\uff01-\uff60]/gu;

/** In a terminal, an East Asian character takes two columns and a combining mark none. */
function columnsOf(text: string): number {
  return text.replace(WIDE, "..").replace(/[\p{Mn}\p{Cf}]/gu, "").length;
}

/** A line for each language, with the URLs under one another. */
export function formatAddresses({ url, settings: { languages, defaultLang } }: Address): string {
  const labelOf = (lang: string): string => `${describeLanguage(lang).name}:`;
  const width = Math.max(...languages.map(labelOf).map(columnsOf));
  const lines = languages.map((lang) => {
    const gap = " ".repeat(width - columnsOf(labelOf(lang)));
    return `  ${labelOf(lang)}${gap} ${url}${languagePrefix(lang, defaultLang)}/`;
  });
  return lines.join("\n");
}
