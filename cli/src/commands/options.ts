import path from "node:path";
import { UserError } from "@labsite/shared/node/user-error";
import { InvalidArgumentError, Option, type Command } from "commander";
import { didYouMean } from "../faults/did-you-mean";
import { downloadsFolderOf } from "../read/downloads";
import { Cache } from "../release/cache";
import type { Workspace } from "../release/draft-section";
import { SECTION_NAME } from "../release/load-build";
import { publishedIn, releasesIn } from "../store/read-store";

export interface FolderOptions {
  content: string;
  data: string;
  files?: string;
}

export function withFolderOptions(command: Command): Command {
  return command
    .option("--content <dir>", "the content folder", "./content")
    .option("--data <dir>", "the folder for the database, local releases and caches", "./.labsite")
    .option("--files <dir>", "the downloads, if they are not in the content folder's files/");
}

export function workspaceOf({ content, data, files }: FolderOptions): Workspace {
  const contentFolder = path.resolve(content);
  return {
    contentFolder,
    filesFolder: downloadsFolderOf(contentFolder, files),
    cache: new Cache(path.resolve(data)),
  };
}

export function storeOption(): Option {
  return new Option("--to <store>", "the store: a folder that any static host can serve")
    .argParser((folder) => {
      if (!/^[a-z][a-z\d]+:\/\//i.test(folder)) return path.resolve(folder);
      throw new InvalidArgumentError("A store is a folder on this machine. Upload it afterwards.");
    })
    .makeOptionMandatory();
}

export function sectionName(name: string): string {
  if (SECTION_NAME.test(name)) return name;
  throw new InvalidArgumentError("A section's name has only lower-case letters, digits and hyphens.");
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/** A section's folder in a store that has releases of it. */
export function publishedFolder(store: string, name: string): string {
  const folder = path.join(store, name);
  if (releasesIn(folder).length > 0) return folder;
  const guess = didYouMean(
    name,
    publishedIn(store).map(({ release }) => release.name),
  );
  throw new UserError(
    `${store} has no release of ${name}.`,
    guess ?? "Check --to, or publish the section first.",
  );
}
