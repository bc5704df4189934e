import type { Report } from "labsite/content";
import { didYouMean } from "../faults/did-you-mean";
import type { SiteReading } from "../site/read-site-file";
import type { Published } from "../store/read-store";
import { createPathTest, pathsOf } from "./site-links";

/** A misspelt path would leave its page on with no word said. */
export function checkPagesOff({ file, settings }: SiteReading, sections: Published[], report: Report): void {
  if (settings.pagesOff.length === 0) return;
  const paths = sections.flatMap((section) => [...pathsOf(section)]);
  settings.pagesOff.forEach((off, index) => {
    if (!file || paths.some(createPathTest([off]))) return;
    const remedy = didYouMean(off, paths) ?? "Correct the path, or delete the line.";
    report.warning(file.at("pages_off", index), `There is no page ${off} to switch off`, remedy);
  });
}
