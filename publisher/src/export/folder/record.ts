import { lstatSync, type Stats } from "node:fs";
import path from "node:path";
import { writeAtomically } from "@labsite/renderer";
import { readJson } from "../../store/read-json";
import { fingerprintOfFile } from "./fingerprint";

/** In the export's root. It holds the record, and the files of an export that is under way. */
export const OWN_FOLDER = ".labsite-export";

/** While a file's `stamp` is the same, it need not be read to learn its fingerprint. */
type Entry = [file: string, fingerprint: string, stamp?: string];

/** By the file's path from the root, with `/`. */
export type OwnFiles = Map<string, Entry>;

const recordIn = (root: string): string => path.join(root, OWN_FOLDER, "written.json");

/** A program can set a file's modification time back, but not its change time. */
export const stampOf = ({ size, mtimeMs, ctimeMs }: Stats): string => `${size}-${mtimeMs}-${ctimeMs}`;

/** A file may be in several of the lists, and then counts as written if it matches any. */
export function writeRecord(root: string, ...lists: OwnFiles[]): void {
  writeAtomically(recordIn(root), JSON.stringify(lists.flatMap((list) => [...list.values()])));
}

/** Gives a function that describes what is at a path, unless that leads out of the root or through a symlink. */
function plainStatsIn(root: string): (name: string) => Stats | undefined {
  const isFolder = new Map([["", true]]);
  return function statsOf(name): Stats | undefined {
    const parent = name.slice(0, Math.max(0, name.lastIndexOf("/")));
    if (!isFolder.has(parent)) isFolder.set(parent, Boolean(statsOf(parent)?.isDirectory()));
    if (!isFolder.get(parent) || /(^|[/\\])\.\.([/\\]|$)/.test(name)) return undefined;
    return lstatSync(root + path.sep + name, { throwIfNoEntry: false });
  };
}

/** The files that exports wrote and that nobody has replaced, edited or put behind a symlink since. */
export function ownFilesIn(root: string): OwnFiles {
  const own: OwnFiles = new Map();
  const statsOf = plainStatsIn(root);
  const recordedAt = lstatSync(recordIn(root), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  for (const [file, fingerprint, recorded] of readJson<Entry[]>(recordIn(root)) ?? []) {
    const stats = statsOf(file);
    if (!stats?.isFile()) continue;
    const stamp = stampOf(stats);
    // An edit in the clock tick in which the record was written may have left the same stamp.
    const isUntouched = stamp === recorded && stats.ctimeMs < recordedAt;
    if (isUntouched || fingerprintOfFile(path.join(root, file)) === fingerprint)
      own.set(file, [file, fingerprint, stamp]);
  }
  return own;
}
