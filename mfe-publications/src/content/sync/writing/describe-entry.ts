import { latexToText } from "../../bibtex/latex-to-text";
import { readNames } from "../../bibtex/read-names";
import type { NewEntry } from "./to-entry";

/** One line for a report: `Kiss et al. (2026) Opening Locks`. */
export function describeEntry({ fields }: NewEntry): string {
  const [first, second] = readNames(fields.get("author") ?? fields.get("editor")).people;
  const byline = first ? `${first.family}${second ? " et al." : ""} ` : "";
  return `${byline}(${fields.get("year") ?? "no date"}) ${latexToText(fields.get("title") ?? "")}`;
}
