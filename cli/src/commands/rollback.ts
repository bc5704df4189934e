import { publishedFolder, rollBack } from "@labsite/publisher";
import type { Command } from "commander";
import { sectionName, storeOption } from "./options";

export function addRollbackCommand(program: Command): void {
  program
    .command("rollback")
    .description("make a section's previous release current, or the named one")
    .argument("<name>", "the section", sectionName)
    .argument("[release]", "a release's id, or the start of it")
    .addOption(storeOption())
    .action(async (name: string, release: string | undefined, { to }: { to: string }) => {
      console.log(`Rolled ${name} back to release ${await rollBack(publishedFolder(to, name), release)}.`);
    });
}
