import { downloadPath, type Site } from "labsite/section";
import type { Paper } from "./paper";

/** A missing file is not linked, unless the downloads are served from somewhere else. */
export function pdfFile(paper: Paper, { filesBase }: Site): string | undefined {
  return paper.pdfMissing && filesBase === downloadPath("") ? undefined : paper.pdfFile;
}
