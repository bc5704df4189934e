import { readFileSync } from "node:fs";
import path from "node:path";
import { BUILD_RECORD, catalogFile, SERVER_FILE } from "@labsite/shared";
import { sectionFilePath, SHELL, type Release } from "@labsite/shell";
import { LANGUAGES } from "labsite/content";
import type { Export } from "./export";

function browserFilesOf({ files, build, index, search, data }: Release): string[] {
  // Files are named by their hash, so an empty list of search entries may be a document too.
  const documents = Object.values(data).flatMap((names) => Object.values(names));
  const serverOnly = new Set([
    ...[SERVER_FILE, BUILD_RECORD].map((name) => `builds/${build}/${name}`),
    ...[index, ...Object.values(search)]
      .filter((name) => !documents.includes(name))
      .map((name) => `files/${name}`),
  ]);
  return Object.keys(files).filter((file) => !serverOnly.has(file));
}

export function addAssets({ releases, mirror, folder }: Export): void {
  for (const release of releases) {
    const read = (file: string): Buffer => readFileSync(path.join(mirror, release.name, file));
    for (const file of browserFilesOf(release))
      folder.write(sectionFilePath(release.name, file).slice(1), read(file));
    if (release.name === SHELL)
      for (const catalog of LANGUAGES.map(catalogFile))
        folder.write(catalog, read(`builds/${release.build}/${catalog}`));
  }
}
