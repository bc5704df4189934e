/** Call these in a loader or a resource, not in a component: a browser's `Intl` may differ from the server's. */
import { ENGLISH, type Language } from "../section/language";

const formats = new Map<Language, Intl.ListFormat>();
const separators = new Map<Language, string>();

function formatOf(lang: Language): Intl.ListFormat {
  // The shipped English texts are British, with no comma before "and".
  const format = formats.get(lang) ?? new Intl.ListFormat([lang === ENGLISH ? "en-GB" : lang, "en-GB"]);
  formats.set(lang, format);
  return format;
}

/** "A, B and C". */
export function joinList(items: string[], lang: Language): string {
  return formatOf(lang).format(items);
}

/** What stands between the items of a list that has no "and": a comma and a space, or `、`. */
export function listSeparator(lang: Language): string {
  const separator = separators.get(lang) ?? formatOf(lang).formatToParts(["a", "b", "c"])[1]?.value ?? ", ";
  separators.set(lang, separator);
  // Arabic repeats its "and" between all items.
  return /\p{sc=Arabic}/u.test(separator) ? "\u060c " : separator;
}
