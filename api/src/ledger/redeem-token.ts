import { todayIn } from "@labsite/shell";
import type { Submission } from "../bonus/read-submission";
import { hashToken } from "../bonus/token";
import type { Ledger } from "./ledger";

/** `withdrawn`: revoked, expired, or of a closed form. */
export type Refusal = "taken" | "withdrawn" | "unknown";
export type Outcome = Refusal | { recordedFor: string };

export function redeemToken(
  ledger: Ledger,
  { neptun, token }: Submission,
  isClosed: (course: string) => boolean,
  now: Date = new Date(),
): Promise<Outcome> {
  const hash = hashToken(token);
  return ledger.run(async (db) => {
    // Reading first keeps guesses away from the write lock.
    const find = db.selectFrom("bonus_tokens").selectAll().where("hash", "=", hash);
    let row = await find.executeTakeFirst();
    if (!row) return "unknown";

    const expired = row.last_day !== null && todayIn(row.time_zone, now) > row.last_day;
    const over = expired || isClosed(row.course);
    if (!over && row.neptun === null && row.revoked_at === null) {
      // Of all who race for a token, this one statement lets exactly one through.
      const { numUpdatedRows } = await db
        .updateTable("bonus_tokens")
        .set({ neptun, redeemed_at: now.toISOString() })
        .where("hash", "=", hash)
        .where("neptun", "is", null)
        .where("revoked_at", "is", null)
        .executeTakeFirstOrThrow();
      if (numUpdatedRows > 0n) return { recordedFor: row.course };
      row = await find.executeTakeFirst();
    }

    if (!row || row.revoked_at !== null) return "withdrawn";
    // A retry just after the deadline must not tell a student that their point is missing.
    if (row.neptun === neptun) return { recordedFor: row.course };
    return over ? "withdrawn" : "taken";
  });
}
