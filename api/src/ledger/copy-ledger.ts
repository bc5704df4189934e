/** A backup is a SQLite ledger whichever database it came from, so it needs no `pg_dump`. */
import { chmod, copyFile, rm } from "node:fs/promises";
import path from "node:path";
import { createPrivateFile, UserError, withTempFolder } from "@labsite/renderer";
import { messageOf } from "@labsite/shell";
import { sql } from "kysely";
import { insertRows } from "./insert-rows";
import type { Ledger, TokenRow } from "./ledger";
import { openSqlite } from "./open-sqlite";

/** One statement, so it sees the ledger at one moment. */
function allRows(ledger: Ledger): Promise<TokenRow[]> {
  return ledger.run((db) => db.selectFrom("bonus_tokens").selectAll().execute());
}

/** Gives the number of tokens copied. It never overwrites a file. */
export async function backUpLedger(ledger: Ledger, file: string): Promise<number> {
  const rows = await allRows(ledger);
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
    const rows = await allRows(backup).finally(backup.close);
    if (rows.length === 0) throw new Error("it holds no tokens");
    return rows;
  }).catch((error: unknown) => {
    throw new UserError(
      `Cannot restore ${file}: ${messageOf(error)}`,
      'Name a file that "labsite bonus backup" wrote.',
    );
  });
}

/** Gives the number of tokens restored. Only an empty ledger takes them, so no newer point is lost. */
export async function restoreLedger(ledger: Ledger, file: string): Promise<number> {
  const rows = await readBackup(file);
  if (await ledger.run((db) => db.selectFrom("bonus_tokens").select("hash").limit(1).executeTakeFirst())) {
    throw new UserError(
      "The ledger already holds tokens.",
      "Restore into a new data folder or an empty database.",
    );
  }
  await insertRows(ledger, rows);
  return rows.length;
}
