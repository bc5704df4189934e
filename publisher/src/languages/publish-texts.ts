import { ENGLISH, type Phrase } from "@labsite/shared";
import type { Texts } from "@labsite/shared/runtime";
import { catalogOf } from "./catalog-texts";
import type { SectionTexts } from "./read-catalogs";

/** What pages load in place of the build's catalog. */
export function textsDocument({ all, untranslated }: SectionTexts): Texts {
  return { ...catalogOf(all), ...(untranslated.size > 0 && { $untranslated: [...untranslated.keys()] }) };
}

/** Names the language of a menu's label or a search result's title, if that is an English text standing in. */
export function phraseIn(texts?: SectionTexts): (phrase: Phrase) => Phrase {
  const english = new Set([...(texts?.untranslated.values() ?? [])].map(({ text }) => text));
  return (text) => (typeof text === "string" && english.has(text) ? { text, lang: ENGLISH } : text);
}
