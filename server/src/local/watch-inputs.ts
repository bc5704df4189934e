import { setTimeout as sleep } from "node:timers/promises";
import { stampOf, type Inputs } from "@labsite/publisher";

const POLL_MS = 400;
/** An editor may save in several steps, and a checkout writes many files. */
const QUIET_MS = 100;
/** A very large content folder is looked at less often, so that looking takes a small share of the time. */
const REST_PER_WORK = 25;

/**
 * Calls `update` whenever an input has changed, and goes on with the inputs that it gives back.
 * Polling sees what file events miss, as on a network drive or in a container's mount. Returns the
 * function that stops it.
 */
export function watchInputs(first: Inputs, update: () => Promise<Inputs | null>): () => Promise<void> {
  const stop = new AbortController();
  const pause = (ms: number): Promise<boolean> => sleep(ms, true, { signal: stop.signal }).catch(() => false);

  async function watch(): Promise<void> {
    let known = first;
    let seen = first;
    let wait = POLL_MS;
    while (await pause(wait)) {
      const started = performance.now();
      const now = Object.fromEntries(Object.keys(known).map((file) => [file, stampOf(file)]));
      const differsFrom = (other: Inputs): boolean =>
        Object.keys(now).some((file) => now[file] !== other[file]);
      const stillChanging = differsFrom(seen);
      wait = stillChanging ? QUIET_MS : restAfter(performance.now() - started);
      seen = now;
      if (!stillChanging && differsFrom(known)) seen = known = (await update()) ?? now;
    }
  }

  const watching = watch();
  return () => {
    stop.abort();
    return watching;
  };
}

function restAfter(workMs: number): number {
  return Math.min(Math.max(POLL_MS, workMs * REST_PER_WORK), 3 * POLL_MS);
}
