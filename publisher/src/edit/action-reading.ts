import path from "node:path";
import { UserError } from "@labsite/renderer";
import { setPublishing } from "@labsite/shared";
import type { ActionContext, Report } from "labsite/content";
import { readLanguages } from "../languages/read-languages";
import { ContentFolder } from "../read/content-folder";
import { createReaders } from "../read/create-readers";
import { downloadsFolderOf, openDownloads } from "../read/downloads";
import type { SectionBuild } from "../release/load-build";
import { readRecords, skipImage } from "../site/read-records";

/** How an action reads content. An error stops it, since an edit based on half the content could lose the rest. */
export function actionReading(
  section: string,
  contentFolder: string,
  builds: SectionBuild[],
): Pick<ActionContext, "readers" | "lookup"> {
  const refuse: Report["error"] = ({ file, line }, cause, remedy) => {
    throw new UserError(`${path.join(contentFolder, file)}:${line}: ${cause.replace(/\.?$/, ".")}`, remedy);
  };
  const report: Report = { error: refuse, loss: () => undefined, warning: () => undefined };
  const folder = new ContentFolder(contentFolder, report);
  const site = readLanguages(contentFolder);
  setPublishing(site);

  async function lookup(kind: string): Promise<Map<string, unknown> | null> {
    const { records, faults, errors } = await readRecords({ kinds: [kind], builds, contentFolder });
    const byId = records[kind];
    // A section that is out of reach may be the one that has the records.
    for (const { place, cause, remedy } of byId ? errors : [...errors, ...faults])
      refuse(place, cause, remedy);
    return byId ? new Map(Object.entries(byId)) : null;
  }

  return {
    readers: createReaders({
      section,
      site,
      folder,
      downloads: openDownloads(downloadsFolderOf(contentFolder)),
      report,
      taken: new Set(),
      links: [],
      files: new Set(),
      addFile: () => "",
      convertImage: skipImage,
      memory: { recordings: new Map(), used: new Set(), hasFile: () => true },
    }),
    lookup: lookup as ActionContext["lookup"],
  };
}
