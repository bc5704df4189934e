import type { Backend } from "@labsite/renderer";
import { createLedgerBackend } from "./bonus/create-ledger-backend";
import { createOutsideBackend } from "./outside/create-outside-backend";

export interface BackendOptions {
  dataFolder: string;
  /** An outside backend, which then answers the reads and the bonus call. */
  apiUrl?: string | null;
  /** PostgreSQL, in place of the SQLite file in the data folder. */
  databaseUrl?: string | null;
  log: (line: string) => void;
}

/** Waits for no connection, so a backend or database that is down never stops the site from starting. */
export function createBackend({ apiUrl, log, ...location }: BackendOptions): Backend {
  return apiUrl ? createOutsideBackend(apiUrl, log) : createLedgerBackend(location, log);
}
