import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { UserError } from "@labsite/renderer";
import type { LedgerLocation, OpenLedger } from "./ledger";

export function sqliteFile(dataFolder: string): string {
  return path.resolve(dataFolder, "bonus.sqlite");
}

/** Opens the ledger, making and migrating it as needed. Only the driver in use is loaded. */
export async function openLedger({ dataFolder, databaseUrl }: LedgerLocation): Promise<OpenLedger> {
  if (databaseUrl) {
    if (!/^postgres(ql)?:\/\//i.test(databaseUrl)) {
      throw new UserError(
        "DATABASE_URL is not a PostgreSQL address.",
        "Write it as postgres://USER:PASSWORD@HOST/DATABASE, or unset it to use SQLite.",
      );
    }
    return (await import("./open-postgres")).openPostgres(databaseUrl);
  }
  const file = sqliteFile(dataFolder);
  // Closing a file drops all of this process's locks on it, so an existing one is left to SQLite.
  if (!existsSync(file)) {
    await mkdir(dataFolder, { recursive: true });
    await writeFile(file, "", { flag: "a", mode: 0o600 });
  }
  return (await import("./open-sqlite")).openSqlite(file);
}
