import { buildOf, runAction } from "@labsite/publisher";
import type { Command } from "commander";
import { contentOption } from "./options";

export function addArchiveCommand(program: Command): void {
  program
    .command("archive")
    .description("copy a course into the archive, and link it from its previous years")
    .argument("<course>", "the id of a current course")
    .argument("<semester>", "the semester that has ended, such as 2026-27-1")
    .addOption(contentOption())
    .action(async (course: string, semester: string, { content }: { content: string }) => {
      const { values = {} } = await runAction(
        buildOf("education"),
        "archive",
        { course, semester },
        { contentFolder: content },
      );
      const { file, copy, page } = values;
      console.log(`Copied to ${copy}, which the site shows at ${page}.`);
      console.log(`Linked from ${file}; its dates are now yours to change.`);
    });
}
