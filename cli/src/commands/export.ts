import path from "node:path";
import { bonusUrlOf } from "@labsite/api";
import { checkDestination, countOf, exportSite, withReleases } from "@labsite/publisher";
import { UserError } from "@labsite/renderer";
import type { Command } from "commander";
import { loadShippedBuilds } from "./load-shipped-builds";
import { withFolderOptions, workspaceOf, type FolderOptions } from "./options";

export function addExportCommand(program: Command): void {
  withFolderOptions(program.command("export"))
    .description("write the site as static files")
    .argument("<dir>", "the folder to write; files that you put there yourself stay")
    .addHelpText(
      "after",
      "\nPUBLIC_URL replaces the url of site.yaml. The bonus form posts to API_URL, and is closed without it.",
    )
    .action(runExport);
}

async function runExport(dir: string, flags: FolderOptions): Promise<void> {
  if (!dir) throw new UserError("The folder's name is empty.", "Name one, as in: labsite export public");
  const workspace = workspaceOf(flags);
  const root = checkDestination(dir, {
    "content folder": workspace.contentFolder,
    "downloads folder": workspace.filesFolder,
    "data folder": path.resolve(flags.data),
  });
  const builds = loadShippedBuilds();

  await withReleases({ workspace, builds }, console.log, async (site) => {
    const bonusUrl = bonusUrlOf(process.env.API_URL, site.settings.outsideBonusPath);
    const { filesFolder } = workspace;
    const warn = (text: string): void => console.log(`warning: ${text}`);
    const { pages, written, unchanged, removed } = await exportSite(site, {
      root,
      filesFolder,
      bonusUrl,
      warn,
    });

    console.log(
      `Exported ${countOf(pages, "page")} to ${dir}: ` +
        `${countOf(written, "file")} written, ${unchanged} unchanged, ${removed} removed.`,
    );
    if (bonusUrl) console.log(`The bonus form posts to ${bonusUrl}.`);
    const { origin, basePath } = site.settings;
    if (origin) console.log(`Serve the folder at ${origin}${basePath}/.`);
    else
      warn(
        "site.yaml has no url, so canonical links, feeds, calendars and the sitemap name http://localhost.\n" +
          "    The pages work at the root of any host. Set url, or PUBLIC_URL, before you make them public.",
      );
  });
}
