import type { Place, Report } from "labsite/content";
import { MONTHS } from "./months";

/** A BibTeX entry. Its values are still LaTeX, with no macros left; empty ones are left out. */
export interface Entry {
  type: string;
  key: string;
  place: Place;
  fields: Map<string, string>;
}

/** The keys in a field such as `ids` or `xdata`. */
export function keysIn(entry: Pick<Entry, "fields">, field: string): string[] {
  return entry.fields.get(field)?.match(/[^,\s]+/g) ?? [];
}

/** One line of an entry, without its comma. A month is written as BibTeX's macro for it. */
export function formatField([name, value]: [string, string]): string {
  const isMonth = name === "month" && MONTHS.includes(value);
  return `  ${name} = ${isMonth ? value.slice(0, 3).toLowerCase() : `{${value}}`}`;
}

const ignore = (): void => undefined;
export const SILENT_REPORT: Report = { error: ignore, loss: ignore, warning: ignore };

/** Why an entry is left out. */
export class EntryFault extends Error {
  constructor(
    cause: string,
    readonly remedy: string,
  ) {
    super(cause);
  }
}

export function reportBroken(
  report: Report,
  { type, key, place }: Omit<Entry, "fields">,
  fault: unknown,
): void {
  const name = key ? `The entry "${key}"` : `This @${type}`;
  const remedy = fault instanceof EntryFault ? fault.remedy : "Correct the entry, or export it again.";
  report.loss(place, `${name} is left out: ${(fault as Error).message}.`, remedy);
}
