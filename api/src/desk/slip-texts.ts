import { ENGLISH } from "@labsite/shared";
import type { Language } from "labsite/content";
import english from "../../assets/i18n/en.json";

type Texts = typeof english;

/** The catalog of the language, of its script or of the language without its region, or else the English one. */
export async function loadSlipTexts(wanted: Language): Promise<{ lang: Language; texts: Texts }> {
  const { language, script } = new Intl.Locale(wanted).maximize();
  for (const tag of [wanted, `${language}-${script}`, language]) {
    const found = (await import(`../../assets/i18n/${tag}.json`).catch(() => null)) as {
      default: Texts;
    } | null;
    if (found) return { lang: wanted, texts: { ...english, ...found.default } };
  }
  return { lang: ENGLISH, texts: english };
}

/** A `YYYY-MM-DD` in the language's numbers. It stays as it is where the month would come first, and mislead. */
export function writeDay(day: string, lang: Language): string {
  const format = new Intl.DateTimeFormat(lang, {
    year: "numeric",
    month: "2-digit",
    day: "2-digit",
    timeZone: "UTC",
  });
  return format.formatToParts(new Date(day))[0]?.type === "month" ? day : format.format(new Date(day));
}
