import { isLanguageTag, type Language } from "../section/language";

const NAMES = new Intl.DisplayNames("en", { type: "language", fallback: "none" });

/** `pt-BR` for `pt_br`. Null for what is no tag, or names no language that `Intl` knows. */
export function canonicalTag(text: string): Language | null {
  try {
    const [tag] = Intl.getCanonicalLocales(text.replaceAll("_", "-"));
    return isLanguageTag(tag) && NAMES.of(new Intl.Locale(tag).language) ? tag : null;
  } catch {
    return null;
  }
}
