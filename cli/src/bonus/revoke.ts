import { previewRevocation, revoke, undoRevocation, withLedger, type RevokeRequest } from "@labsite/api";
import { countOf } from "@labsite/publisher";
import type { FolderOptions } from "../commands/options";
import { ledgerLocation } from "./ledger-location";
import { describeBatch, mayProceed, tell, tellBatches, type ConsentOptions } from "./messages";

export type RevokeOptions = RevokeRequest & FolderOptions & ConsentOptions & { undo?: boolean };

export async function revokeTokens(options: RevokeOptions): Promise<void> {
  await withLedger(ledgerLocation(options), async (ledger) => {
    const { hit, keptPoints, spared } = await previewRevocation(ledger, options);
    tellBatches("To revoke:", hit);
    tellBatches("Not touched, since it is the twin course's:", spared);
    if (!(await mayProceed(hit, options))) return;

    const revoked = await revoke(ledger, options);
    console.log(`Revoked ${countOf(revoked, "token")}.`);
    if (keptPoints > 0)
      console.log(
        `Kept ${countOf(keptPoints, "point")} already earned. Add --with-points to take back those too.`,
      );
    if (revoked > 0) tell("To undo it, run the same command with --undo.");
  });
}

export async function undo(options: RevokeOptions): Promise<void> {
  const { reinstated, stillRevoked } = await withLedger(ledgerLocation(options), (ledger) =>
    undoRevocation(ledger, options),
  );
  for (const batch of reinstated) console.log(`Brought back ${describeBatch(batch)}.`);
  if (stillRevoked > 0)
    tell(
      `An earlier revocation still holds ${countOf(stillRevoked, "token")}. Run this again to undo that too.`,
    );
}
