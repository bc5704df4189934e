import type { Report } from "labsite/content";
import type { Paper } from "../library/paper";
import { searchWords } from "../library/search-words";
import type { Entry } from "./bibtex/entry";
import { paperId } from "./paper-id";

export interface ReadPaper {
  paper: Paper;
  entry: Entry;
}

const identity = ({ title, year }: Paper): string => `${year ?? "none"} ${searchWords(title).join(" ")}`;

/**
 * A key that is used twice for one paper lists it once. Used for different papers, it lists both:
 * the oldest keeps the key's URL, whatever the order of the files.
 */
export function settleDuplicates(read: ReadPaper[], report: Report): ReadPaper[] {
  const byId = new Map<string, ReadPaper[]>();
  for (const each of read) {
    if (!byId.has(each.paper.id)) byId.set(each.paper.id, []);
    byId.get(each.paper.id)?.push(each);
  }

  return [...byId.values()].flatMap((sharing) => {
    if (sharing.length === 1) return sharing;
    const [first, ...others] = sharing.sort((a, b) =>
      identity(a.paper).localeCompare(identity(b.paper), "en"),
    );
    if (!first) return [];
    const kept = new Map([[identity(first.paper), first]]);
    for (const { paper, entry } of others) {
      const isSame = kept.has(identity(paper));
      const { file, line } = first.entry.place;
      report.warning(
        entry.place,
        `The key "${entry.key}" is also used at ${file}:${line}. ${isSame ? "The paper is listed once." : "Both papers are listed."}`,
        isSame ? "Delete one of the two entries." : "Give one of them another key.",
      );
      const id = paperId(`${entry.key} ${identity(paper)}`);
      if (!isSame) kept.set(identity(paper), { entry, paper: { ...paper, id } });
    }
    return [...kept.values()];
  });
}
