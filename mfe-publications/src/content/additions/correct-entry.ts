import type { Entry } from "../bibtex/entry";
import { VENUE_FIELDS } from "../to-paper";
import { correctionsIn } from "./papers-schema";
import type { Note } from "./read-additions";

const VERBATIM_FIELD = /^(url|doi|eprint|pdf|ids)$/;
const DATE_PARTS = ["year", "month", "day"];

const USUAL_VENUE_FIELDS: [RegExp, string][] = [
  [/^article$/, "journal"],
  [/^(in.+|conference)$/, "booktitle"],
  [/thesis$/, "school"],
  [/report$/, "institution"],
];

/** The other name of a field, which would outrank or contradict its correction. */
const SYNONYMS: Record<string, string[]> = {
  journal: ["journaltitle"],
  journaltitle: ["journal"],
  issue: ["number"],
  language: ["langid"],
  date: DATE_PARTS,
};

function splitDate(fields: Entry["fields"]): void {
  const parts = fields.get("date")?.match(/\d+/g) ?? [];
  fields.delete("date");
  DATE_PARTS.forEach((name, index) => parts[index] && !fields.has(name) && fields.set(name, parts[index]));
}

/** The entry with the corrections of `papers.yaml`, so that the BibTeX that visitors copy has them too. */
export function correctEntry(entry: Entry, notes: Note[]): Entry {
  if (notes.length === 0) return entry;
  const fields = new Map(entry.fields);
  const type = notes.findLast((note) => note.entry_type)?.entry_type?.toLowerCase() ?? entry.type;
  const drop = (name: string): void => {
    if (DATE_PARTS.includes(name)) splitDate(fields);
    for (const other of SYNONYMS[name] ?? []) fields.delete(other);
  };

  for (const note of notes) {
    for (const name of note.remove) {
      drop(name);
      fields.delete(name);
    }
    for (const [written, value] of correctionsIn(note)) {
      let name = written;
      if (written === "venue") {
        for (const each of VENUE_FIELDS) fields.delete(each);
        name = USUAL_VENUE_FIELDS.find(([types]) => types.test(type))?.[1] ?? "howpublished";
      }
      drop(name);
      const text = value.replace(/\s+/g, " ");
      if (name === "ids") fields.set(name, `${fields.get(name) ?? ""},${text}`);
      else fields.set(name, VERBATIM_FIELD.test(name) ? text : text.replace(/(?<!\\)[&%#]/g, "\\$&"));
    }
  }
  return { ...entry, type, fields };
}
