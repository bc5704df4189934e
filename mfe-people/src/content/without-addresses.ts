import { hideAddresses, inLanguage, localized, type Html, type Localized } from "labsite/content";

/** An address is published only with `(at)`, also where it was typed into running text. */
export function withoutAddresses(html: Localized<Html> | undefined): Localized<Html> | undefined {
  return html && localized((lang) => hideAddresses(inLanguage(html, lang)));
}
