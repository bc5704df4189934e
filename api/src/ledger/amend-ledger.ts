/** A lecturer's corrections. Each is one statement, so it is safe beside a running site. */
import type { Ledger, OpenLedger } from "./ledger";
import { selected, type Selection } from "./selection";

/** Gives the number of points moved. */
export async function movePoints(ledger: Ledger, selection: Selection, neptun: string): Promise<number> {
  const { numUpdatedRows } = await ledger.run((db) =>
    db
      .updateTable("bonus_tokens")
      .set({ neptun })
      .where(selected(selection))
      .where("neptun", "is not", null)
      .where("revoked_at", "is", null)
      .executeTakeFirstOrThrow(),
  );
  return Number(numUpdatedRows);
}

/**
 * Gives the number of tokens revoked. Used ones, and so their points, go only `withPoints`. The rows
 * keep their student, and share one `revoked_at`, which tells this revocation from others.
 */
export async function revokeTokens(
  ledger: Ledger,
  selection: Selection,
  withPoints: boolean,
): Promise<number> {
  const { numUpdatedRows } = await ledger.run((db) =>
    db
      .updateTable("bonus_tokens")
      .set({ revoked_at: new Date().toISOString() })
      .where(selected(selection))
      .where("revoked_at", "is", null)
      .$if(!withPoints, (query) => query.where("neptun", "is", null))
      .executeTakeFirstOrThrow(),
  );
  return Number(numUpdatedRows);
}

/** Undoes the revocation that was made at that time. */
export async function reinstateTokens(
  ledger: Ledger,
  selection: Selection,
  revokedAt: string,
): Promise<void> {
  await ledger.run((db) =>
    db
      .updateTable("bonus_tokens")
      .set({ revoked_at: null })
      .where(selected(selection))
      .where("revoked_at", "=", revokedAt)
      .execute(),
  );
}

/** Gives the number of tokens deleted, used or not. */
export async function purgeTokens(ledger: OpenLedger, selection: Selection): Promise<number> {
  const { numDeletedRows } = await ledger.run((db) =>
    db.deleteFrom("bonus_tokens").where(selected(selection)).executeTakeFirstOrThrow(),
  );
  await ledger.scrub();
  return Number(numDeletedRows);
}
