import { localized, type Localized } from "labsite/content";
import en from "../../assets/i18n/en.json";
import hu from "../../assets/i18n/hu.json";

/** A text of the section's catalogs in each language, so that search entries say what the pages say. */
export function catalogText(pick: (catalog: typeof en | typeof hu) => string): Localized<string> {
  return localized((lang) => pick({ hu, en }[lang]));
}
