import { currentRelease, publishedFolder, readHistory } from "@labsite/publisher";
import type { Command } from "commander";
import { sectionName, storeOption } from "./options";

export function addReleasesCommand(program: Command): void {
  program
    .command("releases")
    .description("list a section's releases, the newest first")
    .argument("<name>", "the section", sectionName)
    .addOption(storeOption())
    .action((name: string, { to }: { to: string }) => {
      const folder = publishedFolder(to, name);
      const history = readHistory(folder);
      const currentId = currentRelease(folder)?.id;
      const previousId = history.find(({ id }) => id === currentId)?.replaced;
      for (const { id, at } of history) {
        const mark = id === currentId ? "  current" : id === previousId ? "  previous" : "";
        console.log(`${id}  ${at.replace(/\.\d+/, "")}${mark}`);
      }
    });
}
