import { listReleases } from "@labsite/publisher";
import type { Command } from "commander";
import { sectionName, storeOption } from "./options";

export function addReleasesCommand(program: Command): void {
  program
    .command("releases")
    .description("list a section's releases, the newest first")
    .argument("<name>", "the section", sectionName)
    .addOption(storeOption())
    .action((name: string, { to }: { to: string }) => {
      for (const { id, at, role } of listReleases(to, name))
        console.log([id, at.replace(/\.\d+/, ""), role].filter(Boolean).join("  "));
    });
}
