import type { Ledger, Selection } from "@labsite/api";
import { UserError } from "@labsite/renderer";
import { chooseSemester } from "./choose-semester";
import { ifGiven, readCourse, readLabel, readNeptun } from "./read-options";
import { readSemester } from "./semester";

export interface SelectOptions {
  token?: string;
  course?: string;
  semester?: string;
  label?: string;
  from?: string;
}

/** A token is enough; otherwise a course is narrowed by `narrowedBy`, so that none is changed whole. */
export async function selectTokens(
  ledger: Ledger,
  options: SelectOptions,
  narrowedBy: "label" | "from",
): Promise<Selection> {
  const courseId = ifGiven(options.course, readCourse);
  const given = {
    courseId,
    label: ifGiven(options.label, readLabel),
    neptun: ifGiven(options.from, readNeptun),
  };
  if (options.token)
    return { ...given, token: options.token, semester: ifGiven(options.semester, readSemester) };
  if (!courseId || options[narrowedBy] === undefined) {
    throw new UserError(
      "It is not clear which tokens are meant.",
      `Give --token, or --course and --${narrowedBy}.`,
    );
  }
  return { ...given, semester: await chooseSemester(ledger, courseId, options.semester) };
}
