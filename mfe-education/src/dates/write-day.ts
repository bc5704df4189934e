const formats = new Map<string, Intl.DateTimeFormat>();

/** English with no region gets an order that no reader mistakes, where `Intl` would give the American one. */
const PLAIN_ENGLISH = ["weekday", "day", "month", "year"];

/** A `YYYY-MM-DD` with its weekday. Call it in a loader: a browser's `Intl` may differ from the server's. */
export function writeDay(date: string, lang: string): string {
  const weekday = lang === "en" ? "short" : "long";
  const format =
    formats.get(lang) ??
    new Intl.DateTimeFormat(lang, {
      weekday,
      day: "numeric",
      month: "short",
      year: "numeric",
      timeZone: "UTC",
    });
  formats.set(lang, format);
  if (lang !== "en") return format.format(new Date(date));
  const parts = format.formatToParts(new Date(date));
  return PLAIN_ENGLISH.map((wanted) => parts.find(({ type }) => type === wanted)?.value).join(" ");
}
