import type { Lang, Phrase } from "../section/language";
import { inLanguage, localized, type Localized } from "./localized";

/** Marks a phrase that was written once with its language. A translated one stays as it is. */
export function writtenIn(phrase: Localized<Phrase>, own: Lang | undefined): Localized<Phrase> {
  const text = inLanguage(phrase, "hu");
  if (!own || typeof text !== "string" || text !== inLanguage(phrase, "en")) return phrase;
  return localized((lang) => (lang === own ? text : { text, lang: own }));
}
