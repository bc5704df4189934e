import type { Language, Phrase } from "../section/language";
import { localized, type Localized } from "./localized";

/** Marks a phrase that was written once with its language. A translated one stays as it is. */
export function writtenIn(phrase: Localized<Phrase>, own: Language | undefined): Localized<Phrase> {
  const [text, ...others] = Object.values<Phrase>(phrase.$localized);
  if (!own || typeof text !== "string" || others.some((other) => other !== text)) return phrase;
  return localized((lang) => (lang === own ? text : { text, lang: own }));
}
