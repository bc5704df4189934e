import { existsSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { isInside, UserError } from "@labsite/renderer";
import { reportTo } from "../faults/fault";
import { ContentFolder } from "./content-folder";

export const DOWNLOADS = "files";

/** The lab's downloads folder: the one given, or the content folder's own. */
export function downloadsFolderOf(contentFolder: string, given?: string): string {
  const folder = given ? path.resolve(given) : path.join(contentFolder, DOWNLOADS);
  if (given && !(existsSync(folder) && statSync(folder).isDirectory()))
    throw new UserError(`There is no folder at ${folder}.`, "Give --files the folder of the downloads.");
  if (
    !given &&
    existsSync(folder) &&
    !isInside(realpathSync.native(contentFolder), realpathSync.native(folder))
  )
    throw new UserError(
      `${folder} is a symlink that leads outside the content folder.`,
      "To keep the downloads elsewhere, name their folder with --files DIR.",
    );
  return folder;
}

/** A symlink that leads out of it is a download that is missing, and is reported where it is linked. */
export function openDownloads(folder: string): ContentFolder {
  return new ContentFolder(folder, reportTo([]));
}

/** Letter case matters here, since the name becomes a URL. */
export function findDownload(downloads: ContentFolder, name: string): { bytes: number } | null {
  const entry = downloads.find(name, { exactCase: true });
  return entry?.isFile ? { bytes: entry.size } : null;
}
