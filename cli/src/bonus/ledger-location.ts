import type { LedgerLocation } from "@labsite/api";
import type { FolderOptions } from "../commands/options";

export function ledgerLocation({ data }: FolderOptions): LedgerLocation {
  return { dataFolder: data, databaseUrl: process.env.DATABASE_URL };
}
