import type { Report } from "labsite/content";
import type { Paper } from "../../library/paper";
import { searchWords } from "../../library/search-words";
import { paperId } from "../paper-id";
import { isSynced, type Work } from "../work";

const identity = ({ title, year }: Paper): string => `${year ?? "none"} ${searchWords(title).join(" ")}`;

const ownAndOldestFirst = (a: Work, b: Work): number =>
  Number(isSynced(a.entry)) - Number(isSynced(b.entry)) ||
  identity(a.paper).localeCompare(identity(b.paper), "en");

/**
 * Of different papers under one key, the oldest keeps the key's id, whatever the order of the files.
 * Afterwards two works have the same id only if they have the same key, title and year.
 */
export function settleKeys(works: Work[], report: Report): void {
  const byId = new Map<string, Work[]>();
  for (const work of works) {
    if (!byId.get(work.paper.id)?.push(work)) byId.set(work.paper.id, [work]);
  }

  for (const sharing of byId.values()) {
    if (sharing.length === 1) continue;
    const [first, ...others] = sharing.sort(ownAndOldestFirst) as [Work, ...Work[]];
    const { file, line } = first.entry.place;
    for (const { paper, entry } of others) {
      if (identity(paper) === identity(first.paper)) continue;
      paper.id = paperId(`${entry.key} ${identity(paper)}`);
      report.warning(
        entry.place,
        `The key "${entry.key}" is also used at ${file}:${line}, with another title or year. That entry keeps the key's address.`,
        "Give one of them another key.",
      );
    }
  }
}
