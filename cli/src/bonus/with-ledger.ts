import { existsSync } from "node:fs";
import { openLedger, sqliteFile, type OpenLedger } from "@labsite/api";
import { UserError } from "@labsite/renderer";
import { messageOf } from "@labsite/shell";

export interface FolderOptions {
  content: string;
  data: string;
}

/** Only with `create` does a missing ledger come to be, so a mistyped `--data` is not taken for "no points". */
export async function withLedger<Result>(
  { data, create = false }: { data: string; create?: boolean },
  work: (ledger: OpenLedger) => Promise<Result>,
): Promise<Result> {
  const databaseUrl = process.env.DATABASE_URL;
  if (!databaseUrl && !create && !existsSync(sqliteFile(data))) {
    throw new UserError(
      `There is no bonus ledger at ${sqliteFile(data)}.`,
      "Give the site's --data folder or DATABASE_URL, or issue tokens first.",
    );
  }
  const ledger = await openLedger({ dataFolder: data, databaseUrl }).catch((error: unknown) => {
    if (error instanceof UserError) throw error;
    throw new UserError(
      `Cannot open the bonus ledger: ${messageOf(error)}.`,
      databaseUrl
        ? "Check DATABASE_URL, and that PostgreSQL is running."
        : `Check that ${sqliteFile(data)} can be written, and that its disk has room.`,
    );
  });
  try {
    return await work(ledger);
  } finally {
    await ledger.close();
  }
}
