/** A backup is a SQLite ledger whichever database it came from, so it needs no `pg_dump`. */
import { existsSync } from "node:fs";
import { chmod, copyFile, rename, rm } from "node:fs/promises";
import path from "node:path";
import { createPrivateFile, UserError, withTempFolder } from "@labsite/renderer";
import { messageOf } from "@labsite/shell";
import { sql } from "kysely";
import { DamagedLedger } from "./explain-ledger-failure";
import { insertRows } from "./insert-rows";
import { sqliteFile, type Ledger, type LedgerLocation, type TokenRow } from "./ledger";
import { withLedger } from "./open-ledger";
import { openSqlite } from "./open-sqlite";
import { hasTokens, listTokens } from "./read-ledger";

/** Gives the number of tokens copied. It never overwrites a file. */
export async function backUpLedger(ledger: Ledger, file: string): Promise<number> {
  const rows = await listTokens(ledger, {});
  await createPrivateFile(file);
  const copy = await openSqlite(":memory:");
  try {
    await insertRows(copy, rows);
    await copy.run((db) => sql`vacuum into ${path.resolve(file)}`.execute(db));
    return rows.length;
  } catch (error) {
    await rm(file);
    throw error;
  } finally {
    await copy.close();
  }
}

/** Opening a ledger migrates it, so this works on a copy and leaves the backup as it is. */
function readBackup(file: string): Promise<TokenRow[]> {
  return withTempFolder(async (folder) => {
    const copy = path.join(folder, "backup.sqlite");
    await copyFile(file, copy);
    await chmod(copy, 0o600);
    const backup = await openSqlite(copy);
    const rows = await listTokens(backup, {}).finally(backup.close);
    if (rows.length === 0) throw new Error("it holds no tokens");
    return rows;
  }).catch((error: unknown) => {
    throw new UserError(
      `Cannot restore ${file}: ${messageOf(error)}`,
      'Name a file that "labsite bonus backup" wrote.',
    );
  });
}

/** Keeps the file with its write-ahead log, since points newer than the backup may be saved from them. */
async function setAside(file: string): Promise<string> {
  const aside = `${file}.damaged-${new Date().toISOString().replace(/\D/g, "").slice(0, 14)}`;
  for (const suffix of ["-wal", "-shm", ""]) {
    if (existsSync(file + suffix)) await rename(file + suffix, aside + suffix);
  }
  return aside;
}

/** Only an empty or damaged ledger takes the backup's tokens, so no newer point is lost. */
export async function restoreLedger(
  location: LedgerLocation,
  file: string,
): Promise<{ tokens: number; damagedFile?: string }> {
  const rows = await readBackup(file);
  const fill = (): Promise<void> =>
    withLedger({ ...location, create: true }, async (ledger) => {
      if (!(await hasTokens(ledger))) return insertRows(ledger, rows);
      throw new UserError(
        "The ledger already holds tokens.",
        "Restore into a new data folder or an empty database.",
      );
    });
  try {
    await fill();
    return { tokens: rows.length };
  } catch (error) {
    if (!(error instanceof DamagedLedger)) throw error;
    const damagedFile = await setAside(sqliteFile(location.dataFolder));
    await fill();
    return { tokens: rows.length, damagedFile };
  }
}
