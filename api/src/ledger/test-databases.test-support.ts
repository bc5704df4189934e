import { randomUUID } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import Sqlite from "libsql";
import { Client } from "pg";
import { sqliteFile } from "./ledger";

const SERVER = process.env.TEST_DATABASE_URL;

export const DATABASES = SERVER ? ["SQLite", "PostgreSQL"] : ["SQLite"];

async function onPostgres(connectionString, statements: string) {
  const client = new Client({ connectionString });
  await client.connect();
  await client.query(statements).finally(() => client.end());
}

/** An empty database of that kind, for one test. */
export async function newDatabase(kind: string) {
  const dataFolder = await mkdtemp(path.join(tmpdir(), "labsite-ledger-"));
  const removeFolder = () => rm(dataFolder, { recursive: true, force: true });

  if (kind === "SQLite") {
    let other;
    const execute = async (statements) =>
      void (other ??= new Sqlite(sqliteFile(dataFolder))).exec(statements);
    return {
      location: { dataFolder, databaseUrl: "" },
      execute,
      takeDown: () => execute("begin exclusive"),
      bringUp: () => execute("rollback"),
      remove: () => (other?.close(), removeFolder()),
    };
  }

  const name = `test_${randomUUID().replaceAll("-", "")}`;
  const databaseUrl = Object.assign(new URL(SERVER), { pathname: name }).href;
  await onPostgres(SERVER, `create database ${name}`);
  return {
    location: { dataFolder, databaseUrl },
    execute: (statements) => onPostgres(databaseUrl, statements),
    async takeDown() {
      await onPostgres(SERVER, `alter database ${name} allow_connections false`);
      await onPostgres(
        SERVER,
        `select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '${name}'`,
      );
    },
    bringUp: () => onPostgres(SERVER, `alter database ${name} allow_connections true`),
    remove: () => onPostgres(SERVER, `drop database ${name} with (force)`).then(removeFolder),
  };
}
