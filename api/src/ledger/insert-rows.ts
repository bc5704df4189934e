import type { Ledger, TokenRow } from "./ledger";

/** Keeps a statement well under either database's limit on parameters. */
const ROWS_PER_STATEMENT = 500;

/** All of them, or none. */
export async function insertRows(ledger: Ledger, rows: TokenRow[]): Promise<void> {
  await ledger.run((db) =>
    db.transaction().execute(async (transaction) => {
      for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
        const values = rows.slice(start, start + ROWS_PER_STATEMENT);
        await transaction.insertInto("bonus_tokens").values(values).execute();
      }
    }),
  );
}
