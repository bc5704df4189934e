import { backUpLedger, restoreLedger } from "@labsite/api";
import { countOf } from "@labsite/publisher";
import { withLedger, type FolderOptions } from "./with-ledger";

export async function backup(file: string, options: FolderOptions): Promise<void> {
  const copied = await withLedger(options, (ledger) => backUpLedger(ledger, file));
  console.log(`Copied ${countOf(copied, "token")}, with their points, to ${file}.`);
}

export async function restore(file: string, { data }: FolderOptions): Promise<void> {
  const restored = await withLedger({ data, create: true }, (ledger) => restoreLedger(ledger, file));
  console.log(`Restored ${countOf(restored, "token")}, with their points.`);
}
