import { existsSync } from "node:fs";
import { publishSection } from "@labsite/publisher";
import { UserError } from "@labsite/renderer";
import type { Command } from "commander";
import { withProgress } from "../progress/with-progress";
import {
  sectionName,
  storeOption,
  wholeNumber,
  withFolderOptions,
  workspaceOf,
  type FolderOptions,
} from "./options";

interface Flags extends FolderOptions {
  to: string;
  from?: string;
  keep?: number;
  allowEmpty?: boolean;
}

export function addPublishCommand(program: Command): void {
  withFolderOptions(program.command("publish"))
    .description("check one section, add its release to a store, and make it current")
    .argument("<name>", "the section", sectionName)
    .addOption(storeOption())
    .option("--from <build>", "the build folder of a section that the package does not ship")
    .option(
      "--keep <n>",
      "prune to this many releases; never the current or the previous one",
      wholeNumber(0, 100_000),
    )
    .option("--allow-empty", "publish even if the section would lose all of its content")
    .action(publish);
}

async function publish(name: string, flags: Flags, command: Command): Promise<void> {
  const workspace = workspaceOf(flags);
  // Only a team's own section may do without a content folder.
  const needsContent = !flags.from || command.getOptionValueSource("content") !== "default";
  if (needsContent && !existsSync(workspace.contentFolder))
    throw new UserError(
      `There is no content folder at ${workspace.contentFolder}.`,
      "Name it with --content DIR.",
    );

  const { id, changed } = await withProgress(({ progress, warn }) =>
    publishSection({ ...flags, name, store: flags.to, workspace: { ...workspace, progress }, log: warn }),
  );
  console.log(
    changed ? `Published ${name} as release ${id}.` : `Nothing has changed: ${name} is at release ${id}.`,
  );
}
