import { partsIn, perSite, readingLanguages } from "./calendar-words";
import { latinDigits } from "./latin-digits";

const [MORNING, AFTERNOON] = [Date.UTC(2023, 0, 1, 10), Date.UTC(2023, 0, 1, 15)];
const CLOCK = String.raw`\d{1,2}(?:[:.]\d\d)?`;
const EAST_ASIAN = /(\d{1,2})\s*[時时点點시](?![間间限간])(?:\s*(\d{1,2})\s*[分분]?|\s*([半반]))?/g;
/** `Intl` writes a span with a dash, so it does not know these. */
const SPAN_WORD = /(?<=\d)(?:\s*(?:[〜～~至到]|から)\s*|\s+(?:bis|à|a)\s+)(?=\d|\p{Lo})/gu;

/** A pattern for the words that `pick` finds in each language. A space in one may be left out. */
function anyOf(pick: (lang: string) => (string | undefined)[]): string {
  const words = readingLanguages()
    .flatMap(pick)
    .flatMap((word) => (word && /\p{L}/u.test(word) ? word.trim() : []))
    .map((word) => word.replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replace(/\s+/g, "\\s*"));
  return `(?:${words.join("|") || "(?!)"})`;
}

const patterns = perSite(() => {
  const half = (time: number): string =>
    anyOf((lang) =>
      partsIn(lang, { hour: "numeric", hour12: true })(time)
        .filter(({ type }) => type === "dayPeriod")
        .map(({ value }) => value),
    );
  const literalBeside = (options: Intl.DateTimeFormatOptions, step: 1 | -1): string =>
    anyOf((lang) => {
      const parts = partsIn(lang, { ...options, hour12: false })(AFTERNOON);
      const beside = parts[parts.findIndex(({ type }) => type === "hour") + step];
      return beside?.type === "literal" ? [beside.value.replace(/^\P{L}+/u, "")] : [];
    });
  const at = literalBeside({ dateStyle: "long", timeStyle: "short" }, -1);
  const unit = literalBeside({ hour: "numeric" }, 1);
  const [am, pm] = [half(MORNING), half(AFTERNOON)];
  const pattern = (source: string): RegExp => new RegExp(source, "giu");
  return {
    at: pattern(String.raw`(?<!\S)${at}\s+(?=\d{1,2}(?:[:.]\d\d|\s*[ap]\.?m\b))`),
    unit: pattern(String.raw`(?<![\d:])(\d{1,2})(?:[:.](\d\d))?\s*${unit}(?:\s*(\d\d))?(?![\p{L}\d])`),
    amAfter: pattern(String.raw`(?<=\d)\s*${am}(?!\p{L})`),
    pmAfter: pattern(String.raw`(?<=\d)\s*${pm}(?!\p{L})`),
    amBefore: pattern(String.raw`(?<!\d\s*|\p{sc=Latin})${am}\s*(${CLOCK})`),
    pmBefore: pattern(String.raw`(?<!\d\s*|\p{sc=Latin})${pm}\s*(${CLOCK}(?:\s*[-–]\s*${CLOCK})?)`),
  };
});

/**
 * Rewrites the times of day that the site's languages write in their own way, such as `um 14 Uhr` and
 * `午後2時15分`, as `14:00` and `2:15 pm`.
 */
export function standardTimes(text: string): string {
  const { at, unit, amAfter, pmAfter, amBefore, pmBefore } = patterns();
  return latinDigits(text)
    .replace(/\s+/g, " ")
    .replace(/(?<=\d)：(?=\d)/g, ":")
    .replace(
      EAST_ASIAN,
      (_, hour: string, minute = "0", half?: string) =>
        `${hour}:${half ? "30" : String(minute).padStart(2, "0")}`,
    )
    .replace(unit, (_, hour: string, before?: string, after?: string) => `${hour}:${before ?? after ?? "00"}`)
    .replace(SPAN_WORD, "-")
    .replace(amAfter, " am")
    .replace(pmAfter, " pm")
    .replace(amBefore, " $1 am")
    .replace(pmBefore, " $1 pm")
    .replace(at, "")
    .trim();
}
