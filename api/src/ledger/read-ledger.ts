import { ledgerCourse } from "../bonus/twins";
import type { Ledger, TokenRow } from "./ledger";
import { selected, type Selection } from "./selection";

export type Point = TokenRow & { neptun: string; redeemed_at: string };

/** The semesters in which the course has tokens, the latest first. */
export async function listSemesters(ledger: Ledger, courseId: string): Promise<string[]> {
  const rows = await ledger.run((db) =>
    db
      .selectFrom("bonus_tokens")
      .select("semester")
      .distinct()
      .where("course", "=", ledgerCourse(courseId))
      .orderBy("semester", "desc")
      .execute(),
  );
  return rows.map(({ semester }) => semester);
}

export function listTokens(ledger: Ledger, selection: Selection): Promise<TokenRow[]> {
  return ledger.run((db) => db.selectFrom("bonus_tokens").selectAll().where(selected(selection)).execute());
}

/** By student, then by time. Sorted here, because the two databases collate differently. */
export async function listPoints(ledger: Ledger, selection: Selection): Promise<Point[]> {
  const order = (point: Point): string => point.neptun + point.redeemed_at + point.hash;
  return (await listTokens(ledger, selection))
    .filter((row): row is Point => row.neptun !== null && row.revoked_at === null)
    .sort((first, second) => (order(first) < order(second) ? -1 : 1));
}
