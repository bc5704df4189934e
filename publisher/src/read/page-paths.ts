import type { ContentFolder } from "./content-folder";
import { MARKDOWN_ENDING } from "./markdown/read-markdown";

/** The paths of a section's Markdown pages, from the files' names alone. */
export function pagePathsOf(folder: ContentFolder, section: string): string[] {
  const files = folder.filesUnder(`${section}/pages`).filter((file) => MARKDOWN_ENDING.test(file));
  return [...new Set(files.map((file) => `/${file.replace(MARKDOWN_ENDING, "")}`))];
}
