import { listSemesters, type Ledger } from "@labsite/api";
import { UserError } from "@labsite/renderer";
import { ifGiven } from "./read-options";
import { readSemester } from "./semester";

/** The named semester or the course's latest, which must have tokens. */
export async function chooseSemester(ledger: Ledger, courseId: string, written?: string): Promise<string> {
  const semesters = await listSemesters(ledger, courseId);
  const semester = ifGiven(written, readSemester) ?? semesters[0];
  if (semester && semesters.includes(semester)) return semester;
  throw semesters.length > 0
    ? new UserError(`${courseId} has no tokens in ${semester}.`, `It has some in ${semesters.join(", ")}.`)
    : new UserError(`${courseId} has no tokens.`, "Check the code, and --data or DATABASE_URL.");
}
