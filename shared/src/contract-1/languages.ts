/** Contract 1 had two fixed languages. They are also those of a site that lists none. */

/** @deprecated Use `site.languages`, or `siteLanguages()` in a content module. */
export const LANGUAGES = ["hu", "en"] as const;

/** @deprecated Use `Language`. */
export type Lang = (typeof LANGUAGES)[number];

/** @deprecated Map over `site.languages`. */
export function byLang<Value>(valueIn: (lang: Lang) => Value): Record<Lang, Value> {
  return { hu: valueIn("hu"), en: valueIn("en") };
}
