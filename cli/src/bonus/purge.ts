import { previewPurge, purge, withLedger, type PurgeRequest } from "@labsite/api";
import { countOf } from "@labsite/publisher";
import { UserError } from "@labsite/renderer";
import type { FolderOptions } from "../commands/options";
import { ledgerLocation } from "./ledger-location";
import { mayProceed, tellBatches, type ConsentOptions } from "./messages";
import { readSite } from "./read-site";

export type PurgeOptions = PurgeRequest & FolderOptions & ConsentOptions & { force?: boolean };

export async function purgeSemester(options: PurgeOptions): Promise<void> {
  await withLedger(ledgerLocation(options), async (ledger) => {
    const site = options.force ? undefined : await readSite(options);
    const { semester, hit, objection } = await previewPurge(ledger, options, site);
    tellBatches("To delete, for good:", hit);
    if (objection)
      throw new UserError(objection, "Nothing was deleted. Add --force to delete its points all the same.");
    if (!(await mayProceed(hit, options))) return;
    const deleted = await purge(ledger, options);
    console.log(`Deleted ${countOf(deleted, "token")} of ${semester}, with their points and student IDs.`);
  });
}
