import path from "node:path";
import { packageRoot } from "@labsite/renderer";
import type { Command } from "commander";
import { appendLines } from "../init/append-lines";
import { copyContent } from "../init/copy-content";
import { allowInstall } from "../init/npm-install";
import { setUpEditor } from "../init/set-up-editor";
import { shellPath } from "../init/shell-path";
import { loadShippedBuilds } from "./load-shipped-builds";

export function addInitCommand(program: Command): void {
  program
    .command("init")
    .description("start a lab's own site, with a copy of the sample in DIR/content")
    .argument("<dir>", "the lab's folder; nothing in it is overwritten")
    .option("--blank", "start from the least content that runs, in place of the sample")
    .action(init);
}

async function init(dir: string, { blank }: { blank?: boolean }): Promise<void> {
  const root = path.resolve(dir);
  const content = path.join(root, "content");
  await copyContent(path.join(packageRoot(), blank ? "cli/templates/blank" : "content"), content);
  appendLines(path.join(root, ".gitignore"), [".labsite/", "node_modules/"]);
  const allowed = allowInstall(root);
  const completes = setUpEditor(loadShippedBuilds(), root, content);

  // The command is known to be installed here, and not in DIR.
  const folders =
    root === process.cwd()
      ? ""
      : ` --content ${shellPath(content)} --data ${shellPath(path.join(root, ".labsite"))}`;
  console.log(`Created ${shellPath(content)} with ${blank ? "a blank site" : "the sample lab"}. Next:

  1. Run the site:   npx labsite start${folders}
  2. Name your lab:  ${shellPath(path.join(content, "site.yaml"))} (a saved file goes live by itself)
  3. Find mistakes:  npx labsite check${folders}

The guide is ${shellPath(path.join(packageRoot(), "docs/your-lab.md"))}.`);
  if (allowed)
    console.log(`Added ${allowed.line} to ${shellPath(allowed.file)}: npm 12 needs it to install labsite.`);
  if (!completes)
    console.log("Your .vscode folder was left as it is. For completion, see: npx labsite schemas --help");
}
