import { mkdirSync } from "node:fs";
import path from "node:path";
import { UserError } from "@labsite/renderer";

/**
 * Claims a data folder for one running command, and returns the function that frees it. Node has no
 * file locks, so SQLite takes one: the system frees it however the process ends, also across containers.
 */
export async function lockDataFolder(dataFolder: string, command: string): Promise<() => void> {
  const { default: Sqlite } = await import("libsql");
  mkdirSync(dataFolder, { recursive: true });
  try {
    const lock = new Sqlite(path.join(dataFolder, `${command}.lock`), { timeout: 0 });
    lock.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
    return () => {
      lock.exec("ROLLBACK");
      lock.close();
    };
  } catch (error) {
    // On a disk that is full or has no locks, the site still has to start.
    if ((error as { code?: string }).code !== "SQLITE_BUSY") return () => {};
    throw new UserError(
      `Another labsite ${command} is using the data folder ${dataFolder}.`,
      "Stop that one first, or give this one a folder of its own with --data DIR.",
    );
  }
}
