/** Made at publishing, since a browser's `Intl` may differ from the server's. */
import type { Language } from "labsite/content";
import { hungarianDate } from "./hungarian-rules";

export function writeDate(date: string, lang: Language): string {
  return (
    hungarianDate(date) ?? new Date(date).toLocaleDateString(lang, { dateStyle: "long", timeZone: "UTC" })
  );
}

/** What stands between two names in the middle of a list, such as ", " or "、". */
export function listSeparator(lang: Language): string {
  return new Intl.ListFormat(lang).formatToParts(["a", "b", "c", "d"])[3]?.value ?? ", ";
}
