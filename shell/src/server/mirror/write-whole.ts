import { randomUUID } from "node:crypto";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";

export const PARTIAL_SUFFIX = ".partial";

/** A reader sees the whole file or none, and a failed write leaves nothing behind. */
export async function writeWhole(file: string, content: Uint8Array | string): Promise<void> {
  const partial = path.join(path.dirname(file), `.${randomUUID()}${PARTIAL_SUFFIX}`);
  try {
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(partial, content);
    await rename(partial, file);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    const { code } = error as NodeJS.ErrnoException;
    throw new Error(`the mirror cannot be written: ${code === "ENOSPC" ? "the disk is full" : code}`, {
      cause: error,
    });
  }
}
