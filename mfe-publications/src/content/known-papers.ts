import type { Readers } from "labsite/content";
import type { Paper } from "../library/paper";
import { keysIn, SILENT_REPORT, type Entry } from "./bibtex/entry";
import { identifierKeys } from "./identifiers";
import { isPreprintOf } from "./merge/combine-entries";
import { compareWorks } from "./merge/compare-works";
import { WorkIndex } from "./merge/work-index";
import { readBibFiles } from "./read-bib-files";
import { toPaper } from "./to-paper";
import { isSynced, versionsIn, type Work } from "./work";

export interface KnownPapers {
  /**
   * The library's entry for a paper, by the rules of merging. A preprint is found by its article, but
   * an article not by its preprint. An identifier alone finds no chapter, whose DOI may be its book's.
   */
  find: (paper: Entry | Pick<Paper, "doi" | "arxiv">) => Entry | undefined;
  /** Makes a new entry known. */
  add: (entry: Entry) => void;
  /** Every key and former key, in lower case. */
  keys: Set<string>;
}

function toWork(entry: Entry): Work | undefined {
  try {
    return { entry, paper: toPaper(entry), notes: [] };
  } catch {
    return undefined;
  }
}

/** The papers of the `.bib` files, for a command that must not add one twice. Publishing reports their faults. */
export async function readKnownPapers(read: Readers): Promise<KnownPapers> {
  const { all, papers } = await readBibFiles(read, SILENT_REPORT);
  const keysOf = (entry: Entry): string[] =>
    [entry.key, ...keysIn(entry, "ids")].map((key) => key.toLowerCase());
  const index = new WorkIndex();

  const known: KnownPapers = {
    keys: new Set(all.flatMap(keysOf)),
    add(entry) {
      const work = toWork(entry);
      if (work) index.lookUp(work, { add: true });
      for (const key of keysOf(entry)) known.keys.add(key);
    },
    find(wanted) {
      if (!("fields" in wanted))
        return identifierKeys(wanted)
          .flatMap((key) => index.under(key))
          .find(({ entry, paper }) => paper.kind !== "chapter" && !namesAsArticle(entry, wanted.doi))?.entry;
      const work = toWork(wanted);
      if (!work) return undefined;
      // The new entry has no key yet, so it must not match by key.
      work.paper.id = "";
      return index.lookUp(work, { add: false }).find((other) => {
        const match = compareWorks(other, work);
        return match && !match.doubt && !isPreprintOf(work, other);
      })?.entry;
    },
  };
  // The lab's own entries come first, since they are the ones that the site lists.
  const ownFirst = (a: Entry, b: Entry): number => Number(isSynced(a)) - Number(isSynced(b));
  papers.sort(ownFirst).forEach(known.add);
  return known;
}

function namesAsArticle(entry: Entry, doi?: string): boolean {
  return versionsIn(entry, "published").some((version) => version.doi?.toLowerCase() === doi?.toLowerCase());
}
