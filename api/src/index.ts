/** The bonus ledger, and the adapter for an outside backend. */
export { neptunSchema } from "./bonus/read-submission";
export { isClosed, ledgerCourse } from "./bonus/twins";
export { createBackend } from "./create-backend";
export { purgeTokens, reassignPoints, revokeTokens } from "./ledger/amend-ledger";
export { backUpLedger, restoreLedger } from "./ledger/copy-ledger";
export { issueTokens, type Batch } from "./ledger/issue-tokens";
export type { Ledger, OpenLedger } from "./ledger/ledger";
export { openLedger, sqliteFile } from "./ledger/open-ledger";
export { listPoints, listSemesters, listTokens, type Point } from "./ledger/read-ledger";
export type { Selection } from "./ledger/selection";
export { bonusUrlOf } from "./outside/bonus-url";
