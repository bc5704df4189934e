import { messageOf } from "@labsite/shell";
import type { Ledger, LedgerLocation } from "./ledger";
import { openLedger } from "./open-ledger";

/** Opens on first use, and afresh after any failure, so an outage ends without a restart. */
export function keepLedgerOpen(location: LedgerLocation, log: (line: string) => void): Ledger {
  let current: Promise<Ledger> | null = null;
  let down = false;

  async function close(): Promise<void> {
    const closing = current;
    current = null;
    await closing?.then((ledger) => ledger.close()).catch(() => undefined);
  }

  return {
    async run(work) {
      const opened = (current ??= openLedger(location));
      try {
        const result = await (await opened).run(work);
        if (down) log("The bonus ledger works again.");
        down = false;
        return result;
      } catch (error) {
        if (current === opened) {
          if (!down) log(`The bonus ledger is not available: ${messageOf(error)}`);
          down = true;
          void close();
        }
        throw error;
      }
    },
    close,
  };
}
