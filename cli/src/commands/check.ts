import { checkSite, countOf, formatFaults } from "@labsite/publisher";
import { UserError } from "@labsite/renderer";
import type { Command } from "commander";
import { withProgress } from "../progress/with-progress";
import { loadShippedBuilds } from "./load-shipped-builds";
import { withFolderOptions, workspaceOf, type FolderOptions } from "./options";

export function addCheckCommand(program: Command): void {
  withFolderOptions(program.command("check"))
    .description("report every fault of the content folder")
    .option("--translations", "list each missing translation, in place of one warning for each language")
    .action(check);
}

async function check(flags: FolderOptions & { translations?: boolean }): Promise<void> {
  const workspace = workspaceOf(flags);
  const { faults, pages } = await withProgress(({ progress }) =>
    checkSite({ workspace: { ...workspace, progress }, builds: loadShippedBuilds() }),
  );
  const texts = formatFaults(faults, { ...workspace, lossFails: true, translations: flags.translations });
  for (const text of texts) console.log(text);

  const errors = faults.filter(({ level }) => level !== "warning").length;
  const warnings = texts.length - errors;
  const counts = `${countOf(errors, "error")} and ${countOf(warnings, "warning")}`;
  if (errors > 0) throw new UserError(`The content has ${counts}.`, "Mend those above, then check again.");
  console.log(`Checked ${countOf(pages, "page")}: ${counts}.`);
}
