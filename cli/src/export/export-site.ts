import { startRenderWorker } from "@labsite/shell/server/render-worker";
import { addAssets } from "./add-assets";
import { addDownloads } from "./add-downloads";
import { addRendered } from "./add-rendered";
import type { Export } from "./export";
import type { Changes } from "./folder/apply-changes";
import { ExportFolder } from "./folder/export-folder";
import { htaccess } from "./htaccess";
import { addRedirects } from "./redirects/add-redirects";
import type { ReleasedSite } from "./with-releases";

interface Options extends Pick<Export, "filesFolder" | "warn"> {
  root: string;
  bonusUrl: string | null;
}

/** Where the host has its own, the site works without the export's. */
const OPTIONAL_FILES = [".htaccess", "robots.txt"];

export async function exportSite(
  site: ReleasedSite,
  { root, bonusUrl, filesFolder, warn }: Options,
): Promise<Changes & { pages: number }> {
  const { settings } = site;
  const folder = await ExportFolder.open(root);
  const job: Export = { ...site, folder, filesFolder, warn, redirects: [] };
  const renderer = await startRenderWorker({
    ...site,
    settings: { ...settings, origin: settings.origin ?? "http://localhost" },
    incomplete: false,
    outsideApi: false,
    exported: { bonusUrl },
  });
  try {
    // Files go live in this order, so no page comes before what it needs.
    addAssets(job);
    await addDownloads(job);
    const pages = await addRendered(job, renderer);
    folder.write(".htaccess", htaccess(settings, addRedirects(job)));

    const changes = await folder.commit(OPTIONAL_FILES);
    for (const file of changes.yielded)
      warn(`${file} is your own, so it stays as it is.\n    Delete it to get the export's.`);
    return { ...changes, pages };
  } finally {
    folder.discard();
    await renderer.stop();
  }
}
