import { findDownload } from "@labsite/renderer";
import { downloadPath, hrefFor, isSitePath } from "@labsite/shared";
import { openDownloads } from "../read/downloads";
import type { Export } from "./export";
import { fileAt } from "./file-at";
import { isMoved } from "./redirects/listed-redirects";

const hrefOf = ({ settings }: Export, name: string): string =>
  hrefFor({ ...settings, lang: settings.defaultLang }, downloadPath(name));

/** Makes an address give a download: by a copy, or by a redirect when the downloads are on another host. */
export async function addDownload(job: Export, href: string, name: string): Promise<void> {
  const { settings, folder, filesFolder, redirects, warn } = job;
  if (!isSitePath(settings.filesBase)) return void redirects.push({ from: href, to: hrefOf(job, name) });
  const source = await findDownload(filesFolder, name);
  if (source) await folder.copy(fileAt(href, settings.basePath), source);
  else warn(`${href} is left out: the downloads have no ${name}.`);
}

/** All of them, linked or not, as the server gives. */
export async function addDownloads(job: Export): Promise<void> {
  if (!isSitePath(job.settings.filesBase)) return;
  for (const name of openDownloads(job.filesFolder).filesUnder("")) {
    const href = hrefOf(job, name);
    if (!isMoved(job.settings, href)) await addDownload(job, href, name);
  }
}
