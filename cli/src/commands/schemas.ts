import path from "node:path";
import type { Command } from "commander";
import { loadBuild, shippedBuilds } from "../release/load-build";
import { writeSchemas } from "../schemas/write-schemas";

export function addSchemasCommand(program: Command): void {
  program
    .command("schemas")
    .description("write JSON Schemas of the content files, and print the editor setting that uses them")
    .argument("<dir>", "the folder to write them to")
    .option("--content <dir>", "the content folder", "./content")
    .action((folder: string, { content }: { content: string }) => {
      const settings = writeSchemas([...shippedBuilds().values()].map(loadBuild), {
        folder: path.resolve(folder),
        contentFolder: path.resolve(content),
        root: process.cwd(),
      });
      console.log(JSON.stringify(settings, null, 2));
    });
}
