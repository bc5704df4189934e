import { lstatSync, readdirSync } from "node:fs";
import path from "node:path";
import type { OwnFiles } from "./record";

/** `a/b/c` gives `a` and `a/b`. */
export function foldersAbove(file: string): string[] {
  return [...file.matchAll(/\//g)].map(({ index }) => file.slice(0, index));
}

/** What somebody else has put where the file, or a folder above it, must go. A symlink is never followed. */
export function obstacleTo(file: string, root: string, own: OwnFiles): string | null {
  if (own.has(file)) return null;
  const statsOf = (name: string) => lstatSync(path.join(root, name), { throwIfNoEntry: false });
  const holdsOnlyOwn = (name: string): boolean =>
    own.has(name) ||
    (Boolean(statsOf(name)?.isDirectory()) &&
      readdirSync(path.join(root, name)).every((child) => holdsOnlyOwn(`${name}/${child}`)));

  for (const name of [...foldersAbove(file), file]) {
    const stats = statsOf(name);
    if (!stats) return null;
    if (name === file || !stats.isDirectory()) return holdsOnlyOwn(name) ? null : name;
  }
  return null;
}
