import { existsSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { isInside, writeAtomically } from "@labsite/renderer";
import { readJson } from "../../store/read-json";
import { fingerprintOf } from "./fingerprint";

/** In the export's root. It holds the record, and the files of an export that is under way. */
export const OWN_FOLDER = ".labsite-export";

/** Each file's fingerprint, by its path from the root with `/`. */
export type Fingerprints = Map<string, string>;

const recordIn = (root: string): string => path.join(root, OWN_FOLDER, "written.json");

/** A file may be in several of the lists, and then counts as written if it matches any. */
export function writeRecord(root: string, ...lists: Fingerprints[]): void {
  writeAtomically(recordIn(root), JSON.stringify(lists.flatMap((list) => [...list])));
}

/** The files that exports wrote and that nobody has replaced, edited or put behind a symlink since. */
export function ownFilesIn(root: string): Fingerprints {
  const recorded = readJson<[string, string][]>(recordIn(root)) ?? [];
  return new Map(
    recorded.filter(([name, fingerprint]) => {
      const file = path.join(root, name);
      const isPlain = isInside(root, file) && existsSync(file) && realpathSync.native(file) === file;
      return isPlain && statSync(file).isFile() && fingerprintOf(file) === fingerprint;
    }),
  );
}
