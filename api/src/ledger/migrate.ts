import { UserError } from "@labsite/renderer";
import { messageOf } from "@labsite/shell";
import { Migrator, type Migration } from "kysely";
import type { Database } from "./ledger";

/**
 * Applied in the order of their names. Never change one that has been released. A new one locks out
 * every replica that runs an older version.
 */
const MIGRATIONS: Record<string, Migration> = {
  "0001-tokens": {
    async up({ schema }) {
      await schema
        .createTable("bonus_tokens")
        .addColumn("hash", "text", (column) => column.primaryKey().notNull())
        .addColumn("course", "text", (column) => column.notNull())
        .addColumn("form", "text", (column) => column.notNull())
        .addColumn("semester", "text", (column) => column.notNull())
        .addColumn("label", "text", (column) => column.notNull())
        .addColumn("issued_at", "text", (column) => column.notNull())
        .addColumn("last_day", "text")
        .addColumn("time_zone", "text", (column) => column.notNull())
        .addColumn("neptun", "text")
        .addColumn("redeemed_at", "text")
        .addColumn("revoked_at", "text")
        .execute();
      await schema
        .createIndex("bonus_tokens_term")
        .on("bonus_tokens")
        .columns(["course", "semester"])
        .execute();
    },
  },
};

/** Without `schema`, Kysely would take another site's tables, in any schema of the database, for ours. */
export async function migrate(db: Database, schema?: string): Promise<void> {
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: () => Promise.resolve(MIGRATIONS) },
    migrationTableSchema: schema,
    migrationTableName: "bonus_migrations",
    migrationLockTableName: "bonus_migrations_lock",
  }).migrateToLatest();
  if (!error) return;
  if (messageOf(error).startsWith("corrupted migrations")) {
    throw new UserError(
      "The bonus ledger was written by a newer labsite.",
      "Install that version or a later one.",
    );
  }
  throw error as Error;
}
