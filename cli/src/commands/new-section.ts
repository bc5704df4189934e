import { existsSync } from "node:fs";
import path from "node:path";
import { readLanguages } from "@labsite/publisher";
import { UserError } from "@labsite/renderer";
import type { Command } from "commander";
import type { Language } from "labsite/content";
import { allowInstall } from "../init/npm-install";
import { readLanguageList } from "../init/read-language-list";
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
    .option(
      "--languages <tags>",
      "the site's languages, if its content/site.yaml is not in this folder",
      readLanguageList,
    )
    .action(newSection);
}

function newSection(name: string, flags: { languages?: Language[] }): void {
  const checkout = findCheckout();
  const { languages, listsLanguages } = flags.languages
    ? { languages: flags.languages, listsLanguages: true }
    : readLanguages(path.resolve(checkout ?? ".", "content"));
  checkName(name, loadShippedBuilds(), languages);
  const folder = path.resolve(checkout ?? ".", `mfe-${name}`);
  const content = path.join(checkout ?? folder, "content", name);
  const taken = [folder, content].find(existsSync);
  if (taken) throw new UserError(`${taken} already exists.`, "Choose another name, or move it away.");

  const layout = checkout
    ? workspaceFolder(name)
    : ownProject(name, folder, listsLanguages ? languages : undefined);
  writeSection(name, { folder, content, languages }, layout);
  allowInstall(folder);
  console.log(`Created ${shellPath(folder)}, with its content in ${shellPath(content)}. Next:

${[`cd ${shellPath(folder)}`, ...layout.commands].map((line) => `  ${line}`).join("\n")}

${layout.goingLive}`);
}
