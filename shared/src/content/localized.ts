import { byLanguage, nearestLanguage, type Language } from "../section/language";
import { catalogText, siteLanguages } from "./publishing";

/** One value per language. Publishing keeps the right one in each language's copy of a document. */
export interface Localized<Value> {
  $localized: Record<Language, Value>;
}

/** What a loader gets for a published document: the same, with each `Localized` resolved. */
export type Published<Value> =
  Value extends Localized<infer Inner>
    ? Published<Inner>
    : Value extends object
      ? { [Key in keyof Value]: Published<Value[Key]> }
      : Value;

export function localized<Value>(valueIn: (lang: Language) => Value): Localized<Value> {
  return { $localized: byLanguage(siteLanguages(), valueIn) };
}

/** A text of the section's catalogs, in every language. */
export function translated(key: string): Localized<string> {
  return localized((lang) => catalogText(key, lang));
}

/** Of a value by language, such as a record's, the one in `lang` or else the nearest. */
export function versionIn<Value>(versions: Record<Language, Value>, lang: Language): Value {
  const nearest = lang in versions ? lang : nearestLanguage(lang, Object.keys(versions), siteLanguages()[0]);
  return versions[nearest] as Value;
}

export function inLanguage<Value>(value: Value, lang: Language): Published<Value> {
  return resolve(value, lang) as Published<Value>;
}

function resolve(value: unknown, lang: Language): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => resolve(item, lang));
  if ("$localized" in value) return resolve(versionIn((value as Localized<unknown>).$localized, lang), lang);
  const copy: Record<string, unknown> = { ...value };
  for (const key of Object.keys(copy)) copy[key] = resolve(copy[key], lang);
  return copy;
}
