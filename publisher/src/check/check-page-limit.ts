import { readdirSync } from "node:fs";
import path from "node:path";
import { isJunk, MAX_PAGES, UserError } from "@labsite/renderer";
import { markdownName } from "../read/markdown/markdown-names";

export function refuseTooManyPages(section: string, count: number): void {
  if (count <= MAX_PAGES) return;
  const [has, limit] = [count, MAX_PAGES].map((number) => number.toLocaleString("en"));
  throw new UserError(
    `The section ${section} has ${has} pages, and the limit is ${limit}.`,
    "Move some to another section's pages folder: a page keeps its path there.",
  );
}

/** Counts the Markdown pages by their names, so that a section past the limit is refused before any is read. */
export function checkPageLimit(contentFolder: string, section: string): void {
  refuseTooManyPages(section, pagesUnder(path.join(contentFolder, section, "pages")));
}

function pagesUnder(folder: string): number {
  try {
    const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !isJunk(name));
    const pages = entries.flatMap(({ name }) => markdownName(name) ?? []);
    return entries
      .filter((entry) => entry.isDirectory())
      .reduce((sum, { name }) => sum + pagesUnder(path.join(folder, name)), new Set(pages).size);
  } catch {
    // The folder is missing, or the readers will report it.
    return 0;
  }
}
