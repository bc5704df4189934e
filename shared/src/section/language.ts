export const LANGUAGES = ["hu", "en"] as const;
export type Lang = (typeof LANGUAGES)[number];

/** Plain text. It names its language when that is not the page's. */
export type Phrase = string | { text: string; lang: Lang };

/** Sanitised HTML whose internal links have no base path or language prefix yet. */
export type Html = string;

export function isLang(value: unknown): value is Lang {
  return LANGUAGES.some((lang) => lang === value);
}

export function otherLang(lang: Lang): Lang {
  return lang === "hu" ? "en" : "hu";
}

export function byLang<Value>(valueIn: (lang: Lang) => Value): Record<Lang, Value> {
  return { hu: valueIn("hu"), en: valueIn("en") };
}

export function plain(phrase: Phrase): string {
  return typeof phrase === "string" ? phrase : phrase.text;
}

/** Lower case with no accents, so that "szucs" finds "Szűcs". */
export function foldText(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}
