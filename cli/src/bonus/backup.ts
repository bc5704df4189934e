import { backUpLedger, restoreLedger, withLedger } from "@labsite/api";
import { countOf } from "@labsite/publisher";
import type { FolderOptions } from "../commands/options";
import { ledgerLocation } from "./ledger-location";
import { tell } from "./messages";

export async function backup(file: string, options: FolderOptions): Promise<void> {
  const copied = await withLedger(ledgerLocation(options), (ledger) => backUpLedger(ledger, file));
  console.log(`Copied ${countOf(copied, "token")}, with their points, to ${file}.`);
}

export async function restore(file: string, options: FolderOptions): Promise<void> {
  const { tokens, damagedFile } = await restoreLedger(ledgerLocation(options), file);
  console.log(`Restored ${countOf(tokens, "token")}, with their points.`);
  if (damagedFile)
    tell(
      `Tokens and points newer than the backup are missing. The damaged ledger is kept as ${damagedFile}.`,
    );
}
