import { purgeTokens } from "@labsite/api";
import { countOf, readSiteSettings } from "@labsite/publisher";
import { UserError } from "@labsite/renderer";
import { todayIn } from "@labsite/shell";
import { ifGiven, readCourse } from "./read-options";
import { readSemester, semesterOn } from "./semester";
import { withLedger, type FolderOptions } from "./with-ledger";

export interface PurgeOptions extends FolderOptions {
  semester: string;
  course?: string;
  force?: boolean;
}

export async function purge(options: PurgeOptions): Promise<void> {
  const semester = readSemester(options.semester);
  const courseId = ifGiven(options.course, readCourse);
  if (!options.force && semester >= semesterOn(todayIn(readSiteSettings(options.content).timeZone))) {
    throw new UserError(`${semester} has not ended.`, "Add --force to delete its points all the same.");
  }
  const deleted = await withLedger(options, (ledger) => purgeTokens(ledger, { semester, courseId }));
  console.log(`Deleted ${countOf(deleted, "token")} of ${semester}, with their points and Neptun codes.`);
}
