import { withRenderer, type ReleasedSite } from "../publish/with-renderer";
import { addAssets } from "./add-assets";
import { addDownloads } from "./add-downloads";
import { addRendered } from "./add-rendered";
import type { Export } from "./export";
import type { Changes } from "./folder/apply-changes";
import { ExportFolder } from "./folder/export-folder";
import { htaccess } from "./htaccess";
import { addRedirects } from "./redirects/add-redirects";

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
  const folder = await ExportFolder.open(root);
  const job: Export = { ...site, folder, filesFolder, warn, redirects: [] };
  try {
    // Files go live in this order, so no page comes before what it needs.
    addAssets(job);
    await addDownloads(job);
    const pages = await withRenderer({ ...site, exported: { bonusUrl } }, (renderer) =>
      addRendered(job, renderer),
    );
    folder.write(".htaccess", htaccess(site.settings, addRedirects(job)));

    const changes = await folder.commit(OPTIONAL_FILES);
    for (const file of changes.yielded)
      warn(`${file} is your own, so it stays as it is.\n    Delete it to get the export's.`);
    return { ...changes, pages };
  } finally {
    folder.discard();
  }
}
