import path from "node:path";
import { bonusUrlOf } from "@labsite/api";
import { countOf, exportSite } from "@labsite/publisher";
import type { Command } from "commander";
import { withProgress } from "../progress/with-progress";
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
  const { pages, written, unchanged, removed, url, bonusUrl } = await withProgress(({ progress, log }) =>
    exportSite(dir, {
      workspace: { ...workspaceOf(flags), progress },
      builds: loadShippedBuilds(),
      dataFolder: path.resolve(flags.data),
      bonusUrlFor: (settings) => bonusUrlOf(process.env.API_URL, settings.outsideBonusPath),
      log,
    }),
  );
  console.log(
    `Exported ${countOf(pages, "page")} to ${dir}: ` +
      `${countOf(written, "file")} written, ${unchanged} unchanged, ${removed} removed.`,
  );
  if (bonusUrl) console.log(`The bonus form posts to ${bonusUrl}.`);
  if (url) console.log(`Serve the folder at ${url}.`);
}
