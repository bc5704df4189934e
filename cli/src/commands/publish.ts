import { existsSync } from "node:fs";
import path from "node:path";
import {
  addRelease,
  buildOf,
  draftForStore,
  formatFaults,
  hasErrors,
  publishedIn,
  tryRelease,
} from "@labsite/publisher";
import { UserError } from "@labsite/renderer";
import { SHELL } from "@labsite/shell";
import type { Command } from "commander";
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
    .action(publish);
}

async function publish(name: string, flags: Flags): Promise<void> {
  const build = buildOf(name, flags.from);
  const workspace = workspaceOf(flags);
  const { contentFolder, cache } = workspace;
  // Run from the wrong folder, this would replace a live section by an empty one.
  if (!flags.from && !existsSync(contentFolder))
    throw new UserError(`There is no content folder at ${contentFolder}.`, "Name it with --content DIR.");
  if (!existsSync(path.join(contentFolder, name)))
    console.warn(`warning: ${contentFolder} has no folder "${name}", so the release has no content.`);

  const others = publishedIn(flags.to).filter(({ release }) => release.name !== name);
  const draft = await draftForStore(build, workspace, others);
  for (const text of formatFaults(draft.faults, workspace)) console.error(text);
  if (hasErrors(draft.faults))
    throw new UserError(
      `${name} was not published: its content has errors.`,
      "Mend those above, then publish again.",
    );
  await tryRelease(draft, { shell: name === SHELL ? build : buildOf(SHELL), others, cache });

  const { release, changed } = await addRelease(flags.to, draft, { cache, keep: flags.keep });
  console.log(
    changed
      ? `Published ${name} as release ${release.id}.`
      : `Nothing has changed: ${name} is at release ${release.id}.`,
  );
}
