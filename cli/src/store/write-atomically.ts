import { randomUUID } from "node:crypto";
import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";

export const UNFINISHED = ".unfinished-";

/** A reader sees the old file or the new one, whenever this process is killed. */
export function writeAtomically(file: string, content: string | Uint8Array): void {
  const unfinished = path.join(path.dirname(file), UNFINISHED + randomUUID());
  mkdirSync(path.dirname(file), { recursive: true });
  try {
    writeFileSync(unfinished, content);
    renameSync(unfinished, file);
  } finally {
    rmSync(unfinished, { force: true });
  }
}
