import { checkSite, countOf, formatFaults } from "@labsite/publisher";
import { UserError } from "@labsite/renderer";
import type { Command } from "commander";
import { withProgress } from "../progress/with-progress";
import { loadShippedBuilds } from "./load-shipped-builds";
import { withFolderOptions, workspaceOf, type FolderOptions } from "./options";

export function addCheckCommand(program: Command): void {
  withFolderOptions(program.command("check"))
    .description("report every fault of the content folder")
    .action(check);
}

async function check(flags: FolderOptions): Promise<void> {
  const workspace = workspaceOf(flags);
  const { faults, pages } = await withProgress(({ progress }) =>
    checkSite({ workspace: { ...workspace, progress }, builds: loadShippedBuilds() }),
  );
  for (const text of formatFaults(faults, { ...workspace, lossFails: true })) console.log(text);

  const warnings = faults.filter(({ level }) => level === "warning").length;
  const errors = faults.length - warnings;
  const counts = `${countOf(errors, "error")} and ${countOf(warnings, "warning")}`;
  if (errors > 0) throw new UserError(`The content has ${counts}.`, "Mend those above, then check again.");
  console.log(`Checked ${countOf(pages, "page")}: ${counts}.`);
}
