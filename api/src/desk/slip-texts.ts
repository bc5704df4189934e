import { ENGLISH } from "@labsite/shared";
import { escapeMarkup } from "@labsite/shell";
import type { Language } from "labsite/content";
import english from "../../assets/i18n/en.json";

export type Texts = typeof english;

/** As HTML. English stands in for a text that the language lacks, and is marked. */
export function slipTexts(own: Partial<Texts>, lang: Language, day = ""): Texts {
  const htmlOf = (key: keyof Texts): string => {
    const html = escapeMarkup((own[key] ?? english[key]).replace(/\{\{\s*day\s*\}\}/g, day));
    return own[key] || lang === ENGLISH ? html : `<bdi lang="${ENGLISH}">${html}</bdi>`;
  };
  return { title: htmlOf("title"), how: htmlOf("how"), once: htmlOf("once"), until: htmlOf("until") };
}

/** A `YYYY-MM-DD` in the language's numbers. It stays as it is where the month would come first, and mislead. */
export function writeDay(day: string, lang: Language): string {
  const format = new Intl.DateTimeFormat(lang, {
    year: "numeric",
    month: "2-digit",
    day: "2-digit",
    timeZone: "UTC",
  });
  return format.formatToParts(new Date(day))[0]?.type === "month" ? day : format.format(new Date(day));
}
