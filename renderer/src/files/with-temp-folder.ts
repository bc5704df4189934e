import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";

export async function withTempFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(path.join(tmpdir(), "labsite-"));
  try {
    return await work(folder);
  } finally {
    // Windows cannot delete an open file, and libsql keeps a closed database open until garbage collection.
    await rm(folder, { recursive: true, force: true }).catch(() =>
      console.warn(
        `The temporary folder ${folder} could not be removed. Delete it when this command has ended.`,
      ),
    );
  }
}
