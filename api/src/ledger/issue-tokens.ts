import { hashToken, newToken } from "../bonus/token";
import { ledgerCourse } from "../bonus/twins";
import { insertRows } from "./insert-rows";
import type { Ledger } from "./ledger";

export interface Batch {
  /** In upper case, with any `-EN`. */
  courseId: string;
  semester: string;
  count: number;
  label?: string;
  /** `YYYY-MM-DD`; the tokens work until that day ends in `timeZone`. */
  lastDay?: string;
  timeZone: string;
}

export async function issueTokens(ledger: Ledger, batch: Batch): Promise<string[]> {
  const tokens = Array.from({ length: batch.count }, newToken);
  const common = {
    course: ledgerCourse(batch.courseId),
    form: batch.courseId,
    semester: batch.semester,
    label: batch.label ?? "",
    issued_at: new Date().toISOString(),
    last_day: batch.lastDay ?? null,
    time_zone: batch.timeZone,
    neptun: null,
    redeemed_at: null,
    revoked_at: null,
  };
  await insertRows(
    ledger,
    tokens.map((token) => ({ hash: hashToken(token), ...common })),
  );
  return tokens;
}
