import { rm, writeFile } from "node:fs/promises";
import { issueTokens, type Batch } from "@labsite/api";
import { countOf, readSiteSettings } from "@labsite/publisher";
import { createPrivateFile, UserError } from "@labsite/renderer";
import { todayIn } from "@labsite/shell";
import { formWarning } from "./form-warning";
import { ifGiven, readCount, readCourse, readDay, readLabel } from "./read-options";
import { readSemester, semesterOn } from "./semester";
import { toCsv } from "./to-csv";
import { withLedger, type FolderOptions } from "./with-ledger";

const LOCAL_ORIGIN = "http://127.0.0.1:3000";

export interface IssueOptions extends FolderOptions {
  course: string;
  count: string;
  label?: string;
  expires?: string;
  semester?: string;
  sheet?: string;
  semicolons?: boolean;
}

/** Done before any token exists. An older sheet may be the only copy of its tokens, so it stays. */
async function claimSheet(file: string): Promise<void> {
  if (!/\.html?$/i.test(file)) {
    throw new UserError(
      "The sheet is a web page.",
      "Give it a name that ends in .html, and print it from a browser.",
    );
  }
  await createPrivateFile(file);
}

export async function issue(options: IssueOptions): Promise<void> {
  const { origin, basePath, timeZone, defaultLang } = readSiteSettings(options.content);
  const today = todayIn(timeZone);
  const batch: Batch = {
    courseId: readCourse(options.course),
    count: readCount(options.count),
    label: ifGiven(options.label, readLabel),
    lastDay: ifGiven(options.expires, readDay),
    semester: ifGiven(options.semester, readSemester) ?? semesterOn(today),
    timeZone,
  };
  const { sheet, data } = options;
  const doubt = formWarning(batch.courseId, data);
  if (sheet) await claimSheet(sheet);
  const tokens = await withLedger({ data, create: true }, (ledger) => issueTokens(ledger, batch)).catch(
    async (error: unknown) => {
      if (sheet) await rm(sheet);
      throw error;
    },
  );

  const form = `${origin ?? LOCAL_ORIGIN}${basePath}/education/${batch.courseId}/bonus`;
  const slips = tokens.map((token) => ({ token, url: `${form}?token=${token}` }));
  process.stdout.write(toCsv([["token", "url"], ...slips.map(({ token, url }) => [token, url])], options));
  if (sheet) {
    const { renderSheet } = await import("./render-sheet");
    await writeFile(sheet, await renderSheet(batch, { url: form, defaultLang }, slips));
  }

  const tell = (line: string): unknown => process.stderr.write(`${line}\n`);
  tell(`Issued ${countOf(tokens.length, "token")} for ${batch.courseId} in ${batch.semester}.`);
  if (doubt) tell(`Warning: ${doubt}`);
  if (!origin) tell(`Warning: site.yaml has no url, so the links lead to ${LOCAL_ORIGIN}.`);
  if (batch.lastDay && batch.lastDay < today)
    tell(`Warning: ${batch.lastDay} has passed, so they have expired.`);
}
