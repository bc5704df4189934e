import type { Report } from "labsite/content";
import { keysIn, type Entry } from "./entry";

/** These describe the parent alone. */
const NOT_INHERITED = new Set([
  ..."ids crossref xdata key shorttitle abstract keywords doi url urldate eprint pdf".split(" "),
  ..."arxiv award preview selected".split(" "),
]);
const PARTS = new Set(["inproceedings", "conference", "incollection", "inbook", "inreference", "article"]);
const MAX_ANCESTORS = 8;

const parentKeys = (entry: Entry): string[] => [...keysIn(entry, "xdata"), ...keysIn(entry, "crossref")];

function takeOver(child: Entry, parent: Entry): void {
  const give = (name: string, value: string | undefined): void => {
    if (value && !child.fields.has(name)) child.fields.set(name, value);
  };
  const isData = parent.type === "xdata";
  const isPart = !isData && PARTS.has(child.type) && !PARTS.has(parent.type) && child.fields.has("title");
  const isDated = child.fields.has("year") || child.fields.has("date");

  for (const [name, value] of parent.fields) {
    if (!isData && NOT_INHERITED.has(name)) continue;
    if (isDated && (name === "year" || name === "date")) continue;
    if (name !== "subtitle" || !child.fields.has("title") || !isPart) give(name, value);
  }
  if (isPart && child.type === "article") {
    if (!child.fields.has("journaltitle")) give("journal", parent.fields.get("title"));
  } else if (isPart && !child.fields.has("booktitle")) {
    give("booktitle", parent.fields.get("title"));
    give("booksubtitle", parent.fields.get("subtitle"));
  }
}

/** Fills each entry in from its `crossref` and `xdata` parents, and gives the entries that are parents. */
export function inherit(entries: Entry[], report: Report): Set<Entry> {
  const byKey = new Map<string, Entry>();
  for (const entry of entries) for (const key of keysIn(entry, "ids")) byKey.set(key.toLowerCase(), entry);
  for (const entry of entries.toReversed()) byKey.set(entry.key.toLowerCase(), entry);

  const parents = new Set<Entry>();
  const visited = new Set<Entry>();
  const complete = (entry: Entry, depth: number): void => {
    if (visited.has(entry) || depth > MAX_ANCESTORS) return;
    visited.add(entry);
    for (const key of parentKeys(entry)) {
      const parent = byKey.get(key.toLowerCase());
      if (!parent) {
        const cause = `"${entry.key}" refers to "${key}", which is in no .bib file.`;
        report.warning(entry.place, cause, "Add that entry, or correct the key.");
        continue;
      }
      parents.add(parent);
      complete(parent, depth + 1);
      takeOver(entry, parent);
    }
  };
  for (const entry of entries) complete(entry, 0);
  return parents;
}
