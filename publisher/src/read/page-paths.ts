import type { ContentFolder } from "./content-folder";
import { markdownName } from "./markdown/markdown-names";

/** The paths of a section's Markdown pages, from the files' names alone. */
export function pagePathsOf(folder: ContentFolder, section: string): string[] {
  const files = folder.filesUnder(`${section}/pages`);
  return [...new Set(files.flatMap((file) => markdownName(`/${file}`) ?? []))];
}
