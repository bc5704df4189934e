import type { PublishContext } from "labsite/content";
import type { Paper } from "../library/paper";
import { reportBroken } from "./bibtex/entry";
import { inherit } from "./bibtex/inherit";
import { readEntries } from "./bibtex/read-entries";
import { findPdf } from "./find-pdf";
import { createAuthorLinker } from "./link-authors";
import { settleDuplicates, type ReadPaper } from "./settle-duplicates";
import { toPaper } from "./to-paper";

const MAX_FILE_BYTES = 50 * 1024 * 1024;
const NEVER_A_PAPER = new Set(["xdata", "set", "ieeetranbstctl", "control"]);

function newestFirst(a: Paper, b: Paper): number {
  const day = ({ year = 0, month = 0, day = 0 }: Paper): number => year * 10_000 + month * 100 + day;
  return day(b) - day(a) || (a.id < b.id ? -1 : 1);
}

/** Every paper of the section's `.bib` files, newest first and undated last. */
export async function readLibrary(context: PublishContext): Promise<Paper[]> {
  const { read, report } = context;
  const files = [];
  for (const path of await read.list("", ".bib"))
    files.push(await read.text(path, { maxBytes: MAX_FILE_BYTES }));

  const entries = readEntries(
    files.filter((file) => file !== null),
    report,
  );
  const parents = inherit(entries, report);
  const linkAuthors = createAuthorLinker(context);

  const listed = entries.flatMap((entry): ReadPaper[] => {
    const hasAuthor = entry.fields.has("author");
    const isVenue = !hasAuthor && entry.type.endsWith("proceedings") && entry.type !== "inproceedings";
    if (NEVER_A_PAPER.has(entry.type) || (!hasAuthor && parents.has(entry))) return [];
    if (isVenue && !entry.fields.has("editor")) return [];
    try {
      const paper = toPaper(entry, (cause, remedy) => report.warning(entry.place, cause, remedy));
      linkAuthors(paper, entry);
      // Shared files hold many proceedings that nothing cites. Only one that a member edited is a work.
      return isVenue && !paper.authors.some(({ userName }) => userName) ? [] : [{ paper, entry }];
    } catch (error) {
      reportBroken(report, entry, error);
      return [];
    }
  });

  const papers: Paper[] = [];
  for (const { paper, entry } of settleDuplicates(listed, report))
    papers.push(Object.assign(paper, await findPdf(entry, paper.id, context)));
  return papers.sort(newestFirst);
}
