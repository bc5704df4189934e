import { existsSync } from "node:fs";
import path from "node:path";
import { UserError } from "@labsite/renderer";
import type { Command } from "commander";
import { allowInstall } from "../init/npm-install";
import { shellPath } from "../init/shell-path";
import { checkName } from "../new-section/check-name";
import { ownProject } from "../new-section/own-project";
import { findCheckout, workspaceFolder } from "../new-section/workspace-folder";
import { writeSection } from "../new-section/write-section";
import { loadShippedBuilds } from "./load-shipped-builds";
import { sectionName } from "./options";

export function addNewSectionCommand(program: Command): void {
  program
    .command("new-section")
    .description("scaffold a working section in mfe-NAME: in a checkout a part of it, elsewhere a project")
    .argument(
      "<name>",
      "lower-case letters, digits and hyphens; also the path of its first page",
      sectionName,
    )
    .action(newSection);
}

function newSection(name: string): void {
  checkName(name, loadShippedBuilds());
  const checkout = findCheckout();
  const folder = path.resolve(checkout ?? ".", `mfe-${name}`);
  const content = path.join(checkout ?? folder, "content", name);
  const taken = [folder, content].find(existsSync);
  if (taken) throw new UserError(`${taken} already exists.`, "Choose another name, or move it away.");

  const layout = checkout ? workspaceFolder(name) : ownProject(name, folder);
  writeSection(name, { folder, content }, layout);
  allowInstall(folder);
  console.log(`Created ${shellPath(folder)}, with its content in ${shellPath(content)}. Next:

${[`cd ${shellPath(folder)}`, ...layout.commands].map((line) => `  ${line}`).join("\n")}

${layout.goingLive}`);
}
