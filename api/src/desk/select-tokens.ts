import { UserError } from "@labsite/renderer";
import type { Ledger } from "../ledger/ledger";
import { listSemesters } from "../ledger/read-ledger";
import type { Selection } from "../ledger/selection";
import { ifGiven, readCourse, readLabel } from "./read-input";
import { readSemester } from "./semester";

/** As the lecturer typed it. `from` is a student's code. */
export interface TokenRequest {
  token?: string;
  course?: string;
  semester?: string;
  label?: string;
  from?: string;
}

/** The named semester or the course's latest, which must have tokens. */
export async function semesterWithTokens(
  ledger: Ledger,
  courseId: string,
  written?: string,
): Promise<string> {
  const semesters = await listSemesters(ledger, courseId);
  const semester = ifGiven(written, readSemester) ?? semesters[0];
  if (semester && semesters.includes(semester)) return semester;
  throw semesters.length > 0
    ? new UserError(`${courseId} has no tokens in ${semester}.`, `It has some in ${semesters.join(", ")}.`)
    : new UserError(`${courseId} has no tokens.`, "Check the code, and --data or DATABASE_URL.");
}

/** A token is enough; otherwise a course is narrowed by `narrowedBy`, so that none is changed whole. */
export async function selectTokens(
  ledger: Ledger,
  request: TokenRequest,
  narrowedBy: "label" | "from",
): Promise<Selection> {
  const courseId = ifGiven(request.course, readCourse);
  const given = {
    courseId,
    label: ifGiven(request.label, readLabel),
    // It may be from before the lab changed its pattern.
    neptun: request.from?.trim().toUpperCase(),
  };
  if (request.token)
    return { ...given, token: request.token, semester: ifGiven(request.semester, readSemester) };
  if (!courseId || request[narrowedBy] === undefined) {
    throw new UserError(
      "It is not clear which tokens are meant.",
      `Give --token, or --course and --${narrowedBy}.`,
    );
  }
  return { ...given, semester: await semesterWithTokens(ledger, courseId, request.semester) };
}
