import { existsSync } from "node:fs";
import { reassignPoints, withLedger, type ReassignRequest } from "@labsite/api";
import { countOf } from "@labsite/publisher";
import { UserError } from "@labsite/renderer";
import type { FolderOptions } from "../commands/options";
import { ledgerLocation } from "./ledger-location";
import { tell } from "./messages";
import { readSite } from "./read-site";

export type ReassignOptions = ReassignRequest & FolderOptions;

export async function reassign(options: ReassignOptions): Promise<void> {
  // Only a lab with its own student_id needs its content here.
  const site = existsSync(options.content) ? await readSite(options) : undefined;
  const { from, to, fitting, moved, elsewhere } = await withLedger(ledgerLocation(options), (ledger) =>
    reassignPoints(ledger, options, site?.records ?? (() => null)),
  );
  if (fitting > 1 && !options.all) {
    throw new UserError(
      `${from} has ${fitting} points that fit.`,
      "Pick one with --token or --label, or move them all with --all.",
    );
  }
  console.log(`Moved ${countOf(moved, "point")} from ${from} to ${to}.`);
  if (elsewhere.length > 0)
    tell(`${from} also has points in ${elsewhere.join(", ")}. Add --semester to move those.`);
}
