import { Kysely, PostgresDialect, sql } from "kysely";
import { Pool } from "pg";
import type { Database, OpenLedger } from "./ledger";
import { migrate } from "./migrate";

const PATIENCE_MS = 5000;

export async function openPostgres(connectionString: string): Promise<OpenLedger> {
  const pool = new Pool({
    connectionString,
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: PATIENCE_MS,
  });
  // A lost connection fails its query. It is also an event, which ends the process if nobody listens.
  const ignore = (): void => undefined;
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));

  const db: Database = new Kysely({ dialect: new PostgresDialect({ pool }) });
  try {
    await migrate(db);
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return {
    run: (work) => work(db),
    scrub: async () => void (await sql`vacuum full bonus_tokens`.execute(db)),
    close: () => db.destroy(),
  };
}
