import { randomUUID } from "node:crypto";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { replaceFile } from "./replace-file";

export const UNFINISHED = ".unfinished-";

/** A reader sees the old file or the new one, whenever this process is killed. */
export function writeAtomically(file: string, content: string | Uint8Array): void {
  const unfinished = path.join(path.dirname(file), UNFINISHED + randomUUID());
  mkdirSync(path.dirname(file), { recursive: true });
  try {
    writeFileSync(unfinished, content);
    replaceFile(unfinished, file);
  } catch (error) {
    rmSync(unfinished, { force: true });
    // A failed write names no file, and a failed rename the one that has just gone.
    throw Object.assign(error as Error, { path: file });
  }
}
