import { listPoints, reassignPoints } from "@labsite/api";
import { countOf } from "@labsite/publisher";
import { UserError } from "@labsite/renderer";
import { readNeptun } from "./read-options";
import { selectTokens, type SelectOptions } from "./select-tokens";
import { withLedger, type FolderOptions } from "./with-ledger";

export interface ReassignOptions extends FolderOptions, SelectOptions {
  to: string;
  all?: boolean;
}

export async function reassign(options: ReassignOptions): Promise<void> {
  const to = readNeptun(options.to);
  await withLedger(options, async (ledger) => {
    const selection = await selectTokens(ledger, options, "from");
    const [point, ...others] = await listPoints(ledger, selection);
    if (!point) throw new UserError("No such point has been earned.", 'See "labsite bonus export --detail".');
    // The mistyped code may be a classmate's, who has points of their own.
    if (others.length > 0 && !options.all) {
      throw new UserError(
        `${point.neptun} has ${others.length + 1} points that fit.`,
        "Pick one with --token or --label, or move them all with --all.",
      );
    }
    const moved = await reassignPoints(ledger, selection, to);
    console.log(`Moved ${countOf(moved, "point")} from ${point.neptun} to ${to}.`);
  });
}
