import { setTimeout as sleep } from "node:timers/promises";
import { Kysely, sql, SqliteDialect } from "kysely";
import Sqlite from "libsql";
import type { Database, OpenLedger } from "./ledger";
import { migrate } from "./migrate";
import { withExplicitCommits } from "./with-explicit-commits";

const PATIENCE_MS = 5000;

/** SQLite's own `busy_timeout` waits on the event loop, which would stop every page of the site. */
async function retryWhileBusy<Result>(work: () => Promise<Result>): Promise<Result> {
  const deadline = performance.now() + PATIENCE_MS;
  for (let pause = 5; ; pause = Math.min(pause * 2, 250)) {
    try {
      return await work();
    } catch (error) {
      const busy = (error as { code?: string }).code?.startsWith("SQLITE_BUSY");
      if (!busy || performance.now() > deadline) throw error;
    }
    await sleep(pause * (0.5 + Math.random()));
  }
}

async function connect(file: string): Promise<Database> {
  const database = new Sqlite(file, { timeout: 0 });
  const db: Database = new Kysely({
    dialect: new SqliteDialect({ database: withExplicitCommits(database) }),
  });
  try {
    // FULL puts a point on the disk before it is acknowledged.
    database.exec("pragma journal_mode = wal; pragma synchronous = full");
    // On SQLite, Kysely neither locks out a second process nor makes a migration atomic.
    database.exec("begin immediate");
    await migrate(db);
    database.exec("commit");
    return db;
  } catch (error) {
    if (database.inTransaction) database.exec("rollback");
    database.close();
    throw error;
  }
}

export async function openSqlite(file: string): Promise<OpenLedger> {
  const db = await retryWhileBusy(() => connect(file));
  const scrub = async (): Promise<void> => {
    await sql`vacuum`.execute(db);
    const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
    if (rows[0]?.busy) throw Object.assign(new Error("database is locked"), { code: "SQLITE_BUSY" });
  };
  return {
    run: (work) => retryWhileBusy(() => work(db)),
    scrub: () => retryWhileBusy(scrub),
    close: () => db.destroy(),
  };
}
