import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { ENCODINGS, writeAtomically } from "@labsite/renderer";
import { compress, type Encoding } from "./encodings";

/** The kinds of file that are worth compressing, with their media types. */
export const TEXT_TYPES: Partial<Record<string, string>> = {
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json; charset=utf-8",
  ".svg": "image/svg+xml",
};

const inProgress = new Map<string, Promise<string | null>>();

async function pack(file: string, encoding: Encoding, target: string): Promise<string> {
  const bytes = await readFile(file);
  // The top quality takes over a second a megabyte: worth it for code, which seldom changes.
  const effort = bytes.length > 2 ** 21 ? 5 : file.endsWith(".json") ? 9 : 11;
  writeAtomically(target, await compress(bytes, encoding, effort));
  return target;
}

/** The file's compressed copy, made now if its turn has not come yet. Null when the disk refuses it. */
export async function compressedCopy(file: string, encoding: Encoding): Promise<string | null> {
  const target = `${file}.${encoding}`;
  if (existsSync(target)) return target;
  const work =
    inProgress.get(target) ??
    pack(file, encoding, target)
      .catch(() => null)
      .finally(() => inProgress.delete(target));
  inProgress.set(target, work);
  return work;
}

/** One file at a time, so that it never takes more than one core. */
export async function precompress(files: string[], stop: AbortSignal): Promise<void> {
  for (const file of files.filter((file) => TEXT_TYPES[path.extname(file)])) {
    for (const encoding of ENCODINGS) {
      if (stop.aborted) return;
      await compressedCopy(file, encoding);
    }
  }
}
