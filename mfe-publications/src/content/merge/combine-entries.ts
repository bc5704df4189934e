import { AL_FOLIO_FIELDS } from "../additions/al-folio-fields";
import type { Entry } from "../bibtex/entry";
import { VENUE_FIELDS } from "../to-paper";
import { isPreprint, type Work } from "../work";
import type { Group } from "./group-works";

/** Fields that stand in for each other, so an entry that has one takes none of the rest. */
const ALTERNATIVES = [
  VENUE_FIELDS,
  ["title", "subtitle", "chapter"],
  ["year", "date"],
  ["number", "issue"],
  ["publisher", "organization"],
  ["keywords", "keyword"],
  ["langid", "language"],
];

/** A preprint's date, venue and DOI are not its article's. */
const FROM_PREPRINT = new Set([
  "abstract",
  "keywords",
  "pdf",
  ...AL_FOLIO_FIELDS.filter((name) => name !== "abbr"),
]);

export const isPreprintOf = (winner: Work, other: Work): boolean =>
  isPreprint(other.paper) && !isPreprint(winner.paper);

/** The winner's entry, with the fields that only the others have. */
export function combineEntries([winner, ...others]: Group): Entry {
  const entry = { ...winner.entry, fields: new Map(winner.entry.fields) };
  for (const other of others) {
    const had = new Set(entry.fields.keys());
    const lacks = (name: string): boolean =>
      !(ALTERNATIVES.find((names) => names.includes(name)) ?? [name]).some((each) => had.has(each));
    const fitsDate = !winner.paper.year || (winner.paper.year === other.paper.year && !winner.paper.month);
    const isPreprint = isPreprintOf(winner, other);
    for (const [name, value] of other.entry.fields)
      if (lacks(name) && (isPreprint ? FROM_PREPRINT.has(name) : fitsDate || !/^(month|day)$/.test(name)))
        entry.fields.set(name, value);
    if (entry.type === "misc" && !isPreprint && !isPreprintOf(other, winner) && lacks("journal"))
      entry.type = other.entry.type;
  }
  return entry;
}
