import type { Readers, Report } from "labsite/content";
import type { Entry } from "./bibtex/entry";
import { inherit } from "./bibtex/inherit";
import { readEntries } from "./bibtex/read-entries";

export const MAX_FILE_BYTES = 50 * 1024 * 1024;
const WRITTEN_BY_COMMAND = /(?:^|\/)(?:orcid|added)\.bib$/;
const NEVER_A_PAPER = new Set(["xdata", "set", "ieeetranbstctl", "control"]);

export function isProceedings({ type, fields }: Entry): boolean {
  return !fields.has("author") && type.endsWith("proceedings") && type !== "inproceedings";
}

/** Every entry of the section's `.bib` files, and those of them that may be papers. */
export async function readBibFiles(
  read: Readers,
  report: Report,
): Promise<{ all: Entry[]; papers: Entry[] }> {
  const files = [];
  for (const path of await read.list("", ".bib"))
    files.push(await read.text(path, { maxBytes: MAX_FILE_BYTES }));

  const all = readEntries(
    files.filter((file) => file !== null),
    report,
  );
  // `preprint` and `published` link versions only where our commands wrote them. Elsewhere they are private.
  for (const { place, fields } of all)
    if (!WRITTEN_BY_COMMAND.test(place.file))
      for (const name of ["preprint", "published"]) fields.delete(name);
  const parents = inherit(all, report);
  const mayBePaper = (entry: Entry): boolean =>
    !NEVER_A_PAPER.has(entry.type) &&
    (entry.fields.has("author") || !parents.has(entry)) &&
    (entry.fields.has("editor") || !isProceedings(entry));
  return { all, papers: all.filter(mayBePaper) };
}
