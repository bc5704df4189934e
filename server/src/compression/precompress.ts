import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { ENCODINGS, writeAtomically } from "@labsite/renderer";
import { LRUCache } from "lru-cache";
import { compress, decompress, type Encoding } from "./encodings";

/** The kinds of file that are worth compressing, with their media types. */
export const TEXT_TYPES: Partial<Record<string, string>> = {
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json; charset=utf-8",
  ".svg": "image/svg+xml",
};

/** The copies that this process has made or checked, or is at work on. */
const copies = new LRUCache<string, Promise<boolean>>({ max: 10_000 });

/** A copy has no hash in its name, so it is unpacked and compared. */
async function makeUnlessIntact(file: string, encoding: Encoding, target: string): Promise<boolean> {
  const bytes = await readFile(file);
  const unpacked = await readFile(target)
    .then((packed) => decompress(packed, encoding, bytes.length))
    .catch(() => null);
  if (unpacked?.equals(bytes)) return true;
  // The top quality takes over a second a megabyte: worth it for code, which seldom changes.
  const effort = bytes.length > 2 ** 21 || file.endsWith(".json") ? 5 : 11;
  writeAtomically(target, await compress(bytes, encoding, effort));
  return true;
}

/** The file's compressed copy, made now if it is missing or damaged. Null when the disk refuses it. */
export async function compressedCopy(file: string, encoding: Encoding): Promise<string | null> {
  const target = `${file}.${encoding}`;
  const known = copies.get(target);
  // Pruning may have removed it since.
  if (known && (await known) && existsSync(target)) return target;
  const work = makeUnlessIntact(file, encoding, target).catch(() => false);
  copies.set(target, work);
  return (await work) ? target : null;
}

/** Makes the missing copies. One at a time, so that it never takes more than one core. */
export async function precompress(files: string[], stop: AbortSignal): Promise<void> {
  for (const file of files.filter((file) => TEXT_TYPES[path.extname(file)])) {
    for (const encoding of ENCODINGS) {
      if (stop.aborted) return;
      if (!existsSync(`${file}.${encoding}`)) await compressedCopy(file, encoding);
    }
  }
}
