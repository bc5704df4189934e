import path from "node:path";
import { readSectionSource, shippedBuilds } from "@labsite/publisher";
import type { ServeOptions } from "@labsite/server";
import { SHELL } from "@labsite/shell";
import { InvalidArgumentError, Option, type Command } from "commander";
import { sectionName, wholeNumber, withFolderOptions, workspaceOf, type FolderOptions } from "./options";

export interface ServeFlags extends FolderOptions {
  port: number;
  host: string;
  section?: Record<string, string>;
}

export function withServeOptions(command: Command): Command {
  const port = new Option("--port <n>", "the port; 0 takes a free one").argParser(wholeNumber(0, 65_535));
  return withFolderOptions(command)
    .addOption(port.env("PORT").default(3000))
    .addOption(new Option("--host <address>", "the address to listen on").env("HOST").default("127.0.0.1"))
    .option(
      "--section <name=url>",
      "take a section from the URL or folder of its section.json, or switch it off; repeatable",
      addSection,
    );
}

export function serveOptionsOf({
  host,
  port,
  section,
  ...flags
}: ServeFlags): Pick<ServeOptions, "host" | "port" | "site"> {
  const { contentFolder, filesFolder } = workspaceOf(flags);
  const dataFolder = path.resolve(flags.data);
  const builds = shippedBuilds();
  return {
    host,
    port,
    site: { contentFolder, filesFolder, dataFolder, siteFolder: dataFolder, builds, overrides: section },
  };
}

function addSection(text: string, earlier: ServeFlags["section"]): ServeFlags["section"] {
  const [, name = "", value = ""] = /^([^=]*)=(.*)$/.exec(text) ?? [];
  const source = readSectionSource(value, process.cwd());
  if (!source)
    throw new InvalidArgumentError("Write it like people=https://example.org/store/people/, or people=off.");
  if (name === SHELL && source === "off") throw new InvalidArgumentError("The shell cannot be switched off.");
  return { ...earlier, [sectionName(name)]: String(source) };
}
