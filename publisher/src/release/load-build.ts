import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { packageRoot, UserError } from "@labsite/renderer";
import { BUILD_RECORD, CONTENT_FILE, type Build } from "@labsite/shared";
import { shortHash } from "@labsite/shared/build/short-hash";
import { SHELL } from "@labsite/shell";
import type { ContentModule } from "labsite/content";
import { STANDARD_SECTIONS } from "../site/standard-sections";
import { readJson } from "../store/read-json";
import { loadContentModule } from "./load-content-module";

export const SECTION_NAME = /^[a-z][a-z\d-]*$/;

export interface SectionBuild {
  name: string;
  folder: string;
  record: Build;
  hash: string;
  content: ContentModule;
  contentHash: string;
}

export function loadBuild(folder: string): SectionBuild {
  const recordFile = path.resolve(folder, BUILD_RECORD);
  const contentFile = path.resolve(folder, CONTENT_FILE);
  const record = readJson<Build>(recordFile);
  if (!record?.files || !SECTION_NAME.test(record.name) || !existsSync(contentFile))
    throw new UserError(
      `${folder} is not a section's build: it needs a valid ${BUILD_RECORD} and ${CONTENT_FILE}.`,
      "Build the section, and name the dist folder that the build writes.",
    );

  const code = readFileSync(contentFile, "utf8");
  return {
    name: record.name,
    folder,
    record,
    hash: shortHash(readFileSync(recordFile)),
    content: loadContentModule(contentFile, code),
    contentHash: shortHash(code),
  };
}

/** The build folders that come with the package, by section, the shell's first. */
export function shippedBuilds(): Map<string, string> {
  const root = packageRoot();
  const found = readdirSync(root).flatMap((folder) => /^mfe-(.+)/.exec(folder)?.[1] ?? []);
  const builds = [...new Set([...STANDARD_SECTIONS, ...found])].map(
    (name) => [name, path.join(root, name === SHELL ? name : `mfe-${name}`, "dist")] as const,
  );
  return new Map(
    builds.filter(([name, dist]) => name === SHELL || existsSync(path.join(dist, BUILD_RECORD))),
  );
}
