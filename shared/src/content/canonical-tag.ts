import { isLanguageTag, type Language } from "../section/language";

const NAMES = new Intl.DisplayNames("en", { type: "language", fallback: "none" });

/** `pt-BR` for `pt_br`. Null for what is no tag, or names no language that `Intl` knows. */
export function canonicalTag(text: string): Language | null {
  const written = text.replaceAll("_", "-");
  try {
    const [tag] = isLanguageTag(written) ? Intl.getCanonicalLocales(written) : [];
    return tag && NAMES.of(new Intl.Locale(tag).language) ? (tag as Language) : null;
  } catch {
    return null;
  }
}
