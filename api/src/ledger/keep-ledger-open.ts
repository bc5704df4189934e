import { setTimeout as sleep } from "node:timers/promises";
import { DamagedLedger, explainLedgerFailure } from "./explain-ledger-failure";
import type { Ledger, LedgerLocation, OpenLedger } from "./ledger";
import { mayExist, openLedger } from "./open-ledger";
import { hasTokens } from "./read-ledger";

/** A load balancer's health check must not wait for a database that hangs. */
const HEALTH_WAIT_MS = 500;

export interface ServedLedger extends Ledger {
  /** Tries the database. The text is public, so it names no file or host. */
  fault: () => Promise<string | null>;
}

/** Opens on first use, and afresh after any failure, so an outage ends without a restart. */
export function keepLedgerOpen(location: LedgerLocation, log: (line: string) => void): ServedLedger {
  let current: Promise<OpenLedger> | null = null;
  let fault: string | null = null;
  let probe: Promise<unknown> | null = null;

  async function close(): Promise<void> {
    const closing = current;
    current = null;
    await closing?.then((ledger) => ledger.close()).catch(() => undefined);
  }

  function noteFailure(error: unknown): void {
    const { message, remedy } = explainLedgerFailure(error, location);
    const before = fault;
    fault =
      error instanceof DamagedLedger
        ? 'The bonus ledger is damaged. Run "labsite bonus restore" with a backup.'
        : "The bonus ledger is not available. The log says why.";
    if (fault !== before) log(`${message} ${remedy}`);
  }

  const run: Ledger["run"] = async (work) => {
    const opened = (current ??= openLedger(location));
    try {
      const ledger = await opened;
      if (ledger.isStale()) {
        if (current === opened) void close();
        return run(work);
      }
      const result = await ledger.run(work);
      if (fault) log("The bonus ledger works again.");
      fault = null;
      return result;
    } catch (error) {
      if (current === opened) {
        noteFailure(error);
        void close();
      }
      throw error;
    }
  };

  return {
    run,
    async fault() {
      // A health check makes no ledger: a site may never issue a token.
      if (!mayExist(location)) return null;
      probe ??= hasTokens({ run, close })
        .catch(() => undefined)
        .finally(() => (probe = null));
      await Promise.race([probe, sleep(HEALTH_WAIT_MS, null, { ref: false })]);
      return fault;
    },
    close,
  };
}
