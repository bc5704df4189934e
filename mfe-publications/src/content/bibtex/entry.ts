import type { Place, Report } from "labsite/content";

/** A BibTeX entry. Its values are still LaTeX, with no macros left; empty ones are left out. */
export interface Entry {
  type: string;
  key: string;
  place: Place;
  fields: Map<string, string>;
}

/** The keys in a field such as `ids` or `xdata`. */
export function keysIn(entry: Entry, field: string): string[] {
  return entry.fields.get(field)?.match(/[^,\s]+/g) ?? [];
}

export function reportBroken(
  report: Report,
  { type, key, place }: Omit<Entry, "fields">,
  fault: string,
): void {
  const name = key ? `The entry "${key}"` : `This @${type}`;
  report.loss(place, `${name} is left out: ${fault}.`, "Mend it, or export it again.");
}
