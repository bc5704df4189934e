import { createInstance, type i18n } from "i18next";
import { byLang, type Lang } from "../section/language";
import { SHARED_TEXTS } from "../section/shared-texts";

/**
 * Holds the shared parts' texts. Each section's catalog is added as a namespace of its name.
 * `replacements` gives the methods to use in place of the instance's own.
 */
export function createI18n(lang: Lang, replacements?: (instance: i18n) => object): i18n {
  const instance = createInstance();
  void instance.init({
    lng: lang,
    fallbackLng: false,
    initAsync: false,
    resources: byLang((each) => ({ shared: SHARED_TEXTS[each] })),
    // React escapes text itself.
    interpolation: { escapeValue: false },
  });
  Object.assign(instance, replacements?.(instance));
  // Each `useTranslation` copies the instance's own properties, which is slow. This has none.
  return Object.create(instance) as i18n;
}
