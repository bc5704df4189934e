import { existsSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { issueBatch, planBatch, renderSheet, toCsv, withLedger, type BatchRequest } from "@labsite/api";
import { buildOf, countOf, mirrorIn, readSlipTexts } from "@labsite/publisher";
import { createPrivateFile, UserError } from "@labsite/renderer";
import { SHELL } from "@labsite/shell";
import type { FolderOptions } from "../commands/options";
import { ledgerLocation } from "./ledger-location";
import { tell } from "./messages";
import { readSite } from "./read-site";

export interface IssueOptions extends BatchRequest, FolderOptions {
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
  const { sheet, data } = options;
  const location = ledgerLocation(options);
  const siteHasRun = existsSync(mirrorIn(data));
  const plan = planBatch(options, await readSite(options));
  const texts = sheet ? readSlipTexts(buildOf(SHELL), path.resolve(options.content), plan.lang) : {};
  if (sheet) await claimSheet(sheet);
  const slips = await withLedger({ ...location, create: true }, (ledger) => issueBatch(ledger, plan)).catch(
    async (error: unknown) => {
      if (sheet) await rm(sheet);
      throw error;
    },
  );

  process.stdout.write(toCsv([["token", "url"], ...slips.map(({ token, url }) => [token, url])], options));
  if (sheet) await writeFile(sheet, await renderSheet(plan, slips, texts));

  tell(`Issued ${countOf(slips.length, "token")} for ${plan.courseId} in ${plan.semester}.`);
  if (plan.semesterDoubt) tell(`${plan.semesterDoubt} If that is wrong, issue new ones with --semester.`);
  for (const warning of plan.warnings) tell(`Warning: ${warning}`);
  if (!siteHasRun && !location.databaseUrl)
    tell(
      `Warning: no site has run with --data ${data}. The tokens work only on a site that uses this folder.`,
    );
}
