import type { Report } from "labsite/content";
import { didYouMean } from "../faults/did-you-mean";
import { reportTo } from "../faults/fault";
import { ContentFolder } from "../read/content-folder";
import { DOWNLOADS } from "../read/downloads";

const CONTENT_FILE = /\.(ya?ml|md|bib)$/i;
const EXPECTED_FILE = /^(site\.ya?ml|readme.*|licen[cs]e.*)$/i;

/** Warns of content that lies where no section looks. */
export function checkTopLevel(contentFolder: string, sections: string[], report: Report): void {
  const folder = new ContentFolder(contentFolder, reportTo([]));
  const known = [...sections, DOWNLOADS];
  for (const name of folder.namesIn("")) {
    if (known.includes(name.toLowerCase()) || EXPECTED_FILE.test(name)) continue;
    const guess = didYouMean(name, known);
    if (guess || [name, ...folder.namesIn(name)].some((inside) => CONTENT_FILE.test(inside)))
      report.warning(
        { file: name, line: 1 },
        "No section reads this",
        guess ?? `Content belongs in one of these folders: ${known.join(", ")}.`,
      );
  }
}
