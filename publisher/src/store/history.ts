import { statSync } from "node:fs";
import path from "node:path";
import { writeAtomically } from "@labsite/renderer";
import type { Release } from "@labsite/shell";
import { readJson } from "./read-json";
import { currentRelease, releaseFile, releaseIdsIn } from "./read-store";

const HISTORY = "history.json";

export interface Publication {
  id: string;
  /** When it was last published: the same content may go out again, under the same id. */
  at: string;
  /** The release that was current then. `rollback` follows this, so it skips releases that were rolled back. */
  replaced: string | null;
}

/**
 * A section's releases, the newest first. The order comes from `history.json`, since copying a store
 * changes its files' dates. A release that is missing there is sorted by its `publishedAt`.
 */
export function readHistory(folder: string, current = currentRelease(folder)): Publication[] {
  const noted = new Map(
    readJson<Publication[]>(path.join(folder, HISTORY))?.map((entry) => [entry.id, entry]),
  );
  const publicationOf = (id: string): (Omit<Publication, "replaced"> & Partial<Publication>) | [] => {
    if (noted.has(id)) return noted.get(id) ?? [];
    const release = id === current?.id ? current : readJson<Release>(releaseFile(folder, id));
    return release ? { id, at: release.publishedAt } : [];
  };
  return [...new Set([...releaseIdsIn(folder), ...(current ? [current.id] : [])])]
    .flatMap(publicationOf)
    .sort((a, b) => b.at.localeCompare(a.at))
    .map((entry, index, all) => ({ replaced: all[index + 1]?.id ?? null, ...entry }));
}

/** Writes `releases/ID.json` if it is missing or truncated. The caller holds the lock. */
export function listRelease(folder: string, release: Release | null): void {
  if (!release) return;
  const [file, record] = [releaseFile(folder, release.id), JSON.stringify(release)];
  // Records of one release differ only in their time, so their size is the same.
  if (statSync(file, { throwIfNoEntry: false })?.size !== Buffer.byteLength(record))
    writeAtomically(file, record);
}

export function writeHistory(folder: string, history: Publication[]): void {
  writeAtomically(path.join(folder, HISTORY), JSON.stringify(history, null, 2));
}
