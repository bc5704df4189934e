import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { CURRENT_RECORD, type Release, type ReleaseIndex } from "@labsite/shell";
import { readJson } from "./read-json";

export interface Published {
  release: Omit<Release, "publishedAt">;
  index: ReleaseIndex;
}

interface Stored extends Published {
  release: Release;
}

export function hasRelease(store: string, name: string): boolean {
  return existsSync(path.join(store, name, CURRENT_RECORD));
}

/** `folder` is one section's, here and below. */
export function currentRelease(folder: string): Release | null {
  return readJson<Release>(path.join(folder, CURRENT_RECORD));
}

export function releaseFile(folder: string, id: string): string {
  return path.join(folder, "releases", `${id}.json`);
}

export function releaseIdsIn(folder: string): string[] {
  const releases = path.join(folder, "releases");
  return (existsSync(releases) ? readdirSync(releases) : []).flatMap(
    (name) => /^(.+)\.json$/.exec(name)?.[1] ?? [],
  );
}

/** The current release of each named section that the store has. */
export function publishedIn(store: string, names = existsSync(store) ? readdirSync(store) : []): Stored[] {
  return names.flatMap((name) => {
    const release = currentRelease(path.join(store, name));
    const index = release?.index && readJson<ReleaseIndex>(path.join(store, name, "files", release.index));
    return index ? { release, index } : [];
  });
}
