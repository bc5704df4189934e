import { keysIn, type Entry } from "../bibtex/entry";
import { doiOfEntry, findEarlier } from "./earlier-entries";
import { detailsOf, type SyncedPaper } from "./merge-works";
import { SOURCES } from "./read-group";
import type { SyncedMember } from "./read-member";
import { freeKey } from "./writing/free-key";
import { toEntry, type NewEntry } from "./writing/to-entry";

interface Findings {
  papers: SyncedPaper[];
  /** The entries of the last sync. */
  earlier: Entry[];
  /** The members whose list of works could not be had. */
  unread: SyncedMember[];
  /** The library's keys, in lower case. */
  taken: Set<string>;
}

export interface Plan {
  /** Earlier entries that stay as they were, because what is known now may be less. */
  kept: Entry[];
  written: { entry: NewEntry; paper: SyncedPaper; before?: Entry }[];
}

const sortedList = (items: string[]): string => [...new Set(items)].sort().join(", ");

function isPoorerThan(entry: Entry, paper: SyncedPaper): boolean {
  if (paper.works.some(({ misses }) => misses.some(({ failed }) => failed))) return true;
  const earlierSource = SOURCES.findIndex((source) => source === entry.fields.get("synced_from"));
  return earlierSource === 0 && paper.best.source !== "doi" && doiOfEntry(entry) === detailsOf(paper).doi;
}

function entryOf(key: string, paper: SyncedPaper, formerKeys: string[]): NewEntry {
  const entry = toEntry(key, detailsOf(paper));
  const works = paper.works.filter(({ isInYears }) => isInYears);
  if (formerKeys.length > 0) entry.fields.set("ids", sortedList(formerKeys));
  entry.fields.set("members", sortedList(works.map(({ member }) => member.userName)));
  entry.fields.set("orcid_works", sortedList(works.flatMap(({ refs }) => refs)));
  entry.fields.set("synced_from", paper.best.source);
  return entry;
}

/** Decides what the file will hold. A paper keeps its key for good, and one that absorbs another gets its key as `ids`. */
export function planEntries({ papers, earlier, unread, taken }: Findings): Plan {
  const find = findEarlier(earlier);
  const matched = papers.map((paper) => ({ paper, entries: find(paper) }));

  const isOfUnread = (entry: Entry): boolean =>
    unread.some(
      ({ userName, orcid }) =>
        keysIn(entry, "members").includes(userName) || entry.fields.get("orcid_works")?.includes(orcid),
    );
  const kept = new Set(earlier.filter(isOfUnread));
  for (const { paper, entries } of matched)
    if (entries.some((entry) => isOfUnread(entry) || isPoorerThan(entry, paper)))
      for (const entry of entries) kept.add(entry);

  const fresh = matched.filter(
    ({ paper, entries }) =>
      paper.works.some(({ isInYears }) => isInYears) && !entries.some((entry) => kept.has(entry)),
  );
  const free = new Set(earlier);
  const claimed = new Map<SyncedPaper, Entry>();
  // Where one entry has become two papers, its key stays with its DOI.
  for (const needsSameDoi of [true, false])
    for (const { paper, entries } of fresh) {
      const fits = (entry: Entry): boolean =>
        free.has(entry) && (!needsSameDoi || doiOfEntry(entry) === detailsOf(paper).doi);
      const entry = claimed.has(paper) ? undefined : entries.find(fits);
      if (entry && free.delete(entry)) claimed.set(paper, entry);
    }

  for (const entry of earlier)
    for (const key of [entry.key, ...keysIn(entry, "ids")]) taken.add(key.toLowerCase());
  const written = fresh.map(({ paper, entries }) => {
    const before = claimed.get(paper);
    const absorbed = entries.filter((entry) => free.delete(entry));
    const formerKeys = [
      ...(before ? keysIn(before, "ids") : []),
      ...absorbed.flatMap((entry) => [entry.key, ...keysIn(entry, "ids")]),
    ];
    const key = before?.key ?? freeKey(detailsOf(paper), taken, paper.best.member.userName);
    return { entry: entryOf(key, paper, formerKeys), paper, before };
  });
  return { kept: [...kept], written };
}
