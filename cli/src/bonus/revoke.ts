import { listPoints, listTokens, revokeTokens } from "@labsite/api";
import { countOf } from "@labsite/publisher";
import { UserError } from "@labsite/renderer";
import { selectTokens, type SelectOptions } from "./select-tokens";
import { withLedger, type FolderOptions } from "./with-ledger";

export interface RevokeOptions extends FolderOptions, SelectOptions {
  withPoints?: boolean;
}

export async function revoke(options: RevokeOptions): Promise<void> {
  await withLedger(options, async (ledger) => {
    const selection = await selectTokens(ledger, options, "label");
    if ((await listTokens(ledger, selection)).length === 0) {
      throw new UserError(
        "No such token has been issued.",
        "Check the token, or the label and the semester.",
      );
    }
    const revoked = await revokeTokens(ledger, selection, options.withPoints ?? false);
    console.log(`Revoked ${countOf(revoked, "token")}.`);
    const kept = (await listPoints(ledger, selection)).length;
    if (kept > 0)
      console.log(`Kept ${countOf(kept, "point")} already earned. Add --with-points to take back those too.`);
  });
}
