import path from "node:path";
import { writeSchemas } from "@labsite/publisher";
import type { Command } from "commander";
import { loadShippedBuilds } from "./load-shipped-builds";
import { contentOption } from "./options";

export function addSchemasCommand(program: Command): void {
  program
    .command("schemas")
    .description("write JSON Schemas of the content files, and print the editor setting that uses them")
    .argument("<dir>", "the folder to write them to")
    .addOption(contentOption())
    .action((folder: string, { content }: { content: string }) => {
      const settings = writeSchemas(loadShippedBuilds(), {
        folder: path.resolve(folder),
        contentFolder: path.resolve(content),
        root: process.cwd(),
      });
      console.log(JSON.stringify(settings, null, 2));
    });
}
