/* eslint-disable @typescript-eslint/no-unnecessary-type-assertion -- under contract 1, `Language` is narrower than a string */
import type { Lang } from "../contract-1/languages";

declare global {
  /** A project of contract 2 has `labsite/contract-2` among the `types` of its tsconfig, which adds `version`. */
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- it is there to be merged into
  interface LabsiteContract {}
}

/** A BCP 47 tag, such as `de` or `pt-BR`. A section of contract 1 is only ever given its two. */
export type Language = LabsiteContract extends { version: 2 } ? string : Lang;

/** What stands in when nothing nearer is there. Every section has its texts in it. */
export const ENGLISH = "en";

/** Plain text. It names its language when that is not the page's. */
export type Phrase = string | { text: string; lang: Language };

/** Sanitised HTML whose internal links have no base path or language prefix yet. */
export type Html = string;

export function isLanguageTag(value: unknown): value is Language {
  return typeof value === "string" && /^[a-z]{2,3}(-[a-z\d]{1,8}){0,6}$/i.test(value);
}

export function byLanguage<Value>(
  languages: readonly Language[],
  valueIn: (lang: Language) => Value,
): Record<Language, Value> {
  return Object.fromEntries(languages.map((lang) => [lang, valueIn(lang)])) as Record<Language, Value>;
}

function writingOf(tag: string): string {
  const { language, script } = new Intl.Locale(tag).maximize();
  return `${language}-${script}`;
}

/** Whether the readers of one tag can read the other, as with `pt` and `pt-BR`, or `zh-CN` and `zh-Hans`. */
export function isSameWriting(one: string, other: string): boolean {
  return writingOf(one) === writingOf(other);
}

/** The wanted language if it is there, or else its base language, the site's first, English, or any. */
export function nearestLanguage(
  wanted: Language,
  available: readonly string[],
  first: Language = ENGLISH,
): Language {
  if (available.includes(wanted)) return wanted;
  const kin = available.filter((tag) => isSameWriting(tag, wanted)).sort((a, b) => a.length - b.length);
  return (kin[0] ??
    [first, ENGLISH].find((tag) => available.includes(tag)) ??
    available[0] ??
    wanted) as Language;
}

export function plain(phrase: Phrase): string {
  return typeof phrase === "string" ? phrase : phrase.text;
}

/** Lower case with no accents, so that "szucs" finds "Szűcs". */
export function foldText(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}
