import { byLang, type Lang } from "../section/language";

/** One value per language. Publishing keeps the right one in each language's copy of a document. */
export interface Localized<Value> {
  $localized: Record<Lang, Value>;
}

/** What a loader gets for a published document: the same, with each `Localized` resolved. */
export type Published<Value> =
  Value extends Localized<infer Inner>
    ? Published<Inner>
    : Value extends object
      ? { [Key in keyof Value]: Published<Value[Key]> }
      : Value;

export function localized<Value>(valueIn: (lang: Lang) => Value): Localized<Value> {
  return { $localized: byLang(valueIn) };
}

export function inLanguage<Value>(value: Value, lang: Lang): Published<Value> {
  return resolve(value, lang) as Published<Value>;
}

function resolve(value: unknown, lang: Lang): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => resolve(item, lang));
  if ("$localized" in value) return resolve((value as Localized<unknown>).$localized[lang], lang);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, resolve(item, lang)]));
}
