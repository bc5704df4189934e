import { isPoint, type Ledger, type TokenRow } from "../ledger/ledger";
import { listTokens } from "../ledger/read-ledger";
import { ifGiven, readCourse } from "./read-input";
import { readSemester } from "./semester";

/** The tokens that share a course id, a semester and a label. */
export interface BatchCount {
  courseId: string;
  semester: string;
  label: string;
  tokens: number;
  points: number;
  revoked: number;
}

/** In the order in which they were issued. */
export function batchesOf(rows: TokenRow[]): BatchCount[] {
  const batches = new Map<string, BatchCount>();
  for (const row of rows.toSorted((a, b) => Date.parse(a.issued_at) - Date.parse(b.issued_at))) {
    const { form: courseId, semester, label } = row;
    const key = `${courseId} ${semester} ${label}`;
    const batch = batches.get(key) ?? { courseId, semester, label, tokens: 0, points: 0, revoked: 0 };
    batches.set(key, batch);
    batch.tokens++;
    if (isPoint(row)) batch.points++;
    if (row.revoked_at !== null) batch.revoked++;
  }
  return [...batches.values()];
}

export async function countBatches(
  ledger: Ledger,
  { course, semester }: { course?: string; semester?: string },
): Promise<BatchCount[]> {
  const filter = { courseId: ifGiven(course, readCourse), semester: ifGiven(semester, readSemester) };
  return batchesOf(await listTokens(ledger, filter));
}
