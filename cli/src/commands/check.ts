import { checkAnchors, countOf, distinctFaults, draftSite, formatFaults, reportTo } from "@labsite/publisher";
import { UserError } from "@labsite/renderer";
import type { Command } from "commander";
import { loadShippedBuilds } from "./load-shipped-builds";
import { withFolderOptions, workspaceOf, type FolderOptions } from "./options";

export function addCheckCommand(program: Command): void {
  withFolderOptions(program.command("check"))
    .description("report every fault of the content folder")
    .action(check);
}

async function check(flags: FolderOptions): Promise<void> {
  const workspace = workspaceOf(flags);
  const site = await draftSite({ workspace, builds: loadShippedBuilds() });
  try {
    await checkAnchors(site, workspace.cache, reportTo(site.faults));
  } finally {
    for (const text of formatFaults(site.faults, { ...workspace, lossFails: true })) console.log(text);
  }

  const faults = distinctFaults(site.faults);
  const warnings = faults.filter(({ level }) => level === "warning").length;
  const errors = faults.length - warnings;
  const counts = `${countOf(errors, "error")} and ${countOf(warnings, "warning")}`;
  if (errors > 0) throw new UserError(`The content has ${counts}.`, "Mend those above, then check again.");
  const pages = site.drafts.reduce((sum, { index }) => sum + index.pages.length, 0);
  console.log(`Checked ${countOf(pages, "page")}: ${counts}.`);
}
