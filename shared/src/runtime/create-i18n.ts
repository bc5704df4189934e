import { createInstance, type i18n } from "i18next";
import type { Language } from "../section/language";
import { UNTRANSLATED } from "./untranslated";

/**
 * Each section's catalog is added as a namespace of its name. The shell's is also `shared`, for the shared parts.
 * `replacements` gives the methods to use in place of the instance's own.
 */
export function createI18n(lang: Language, replacements?: (instance: i18n) => object): i18n {
  const instance = createInstance();
  void instance.init({
    lng: lang,
    fallbackLng: UNTRANSLATED,
    initAsync: false,
    resources: {},
    // React escapes text itself.
    interpolation: { escapeValue: false },
  });
  Object.assign(instance, replacements?.(instance));
  // Each `useTranslation` copies the instance's own properties, which is slow. This has none.
  return Object.create(instance) as i18n;
}
