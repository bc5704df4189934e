import { once } from "node:events";
import path from "node:path";
import { Worker } from "node:worker_threads";
import { messageOf } from "@labsite/shell";
import type { Progress } from "../progress";
import type { LocalSite } from "./local-site";
import type { FromThread, Outcome, ThreadData, ToThread } from "./thread-messages";

/** How long a thread gets to save its cache. Every write is atomic, so it may be ended at any time. */
const CLOSE_MS = 2000;
/** V8 collects garbage sooner under lower limits: with its own, the heap grows to four times what is in use. */
const HEAP_LIMITS = { maxYoungGenerationSizeMb: 24, maxOldGenerationSizeMb: 1536 };

export interface Listeners {
  onOutcome: (outcome: Outcome) => void;
  log: (line: string) => void;
  progress?: Progress;
}

export interface RunningPublisher {
  /** Publishes now, with the builds under development loaded again. Resolves after that outcome is given. */
  republish: () => Promise<void>;
  close: () => Promise<void>;
}

/** Publishes the site in a thread of its own: at once, and whenever a content file is saved. */
export function startPublisher(site: LocalSite, { onOutcome, log, progress }: Listeners): RunningPublisher {
  let waiting: (() => void)[] = [];
  let closed = false;
  let thread = spawn(false);
  const send = (message: ToThread): void => thread.postMessage(message);

  function settle(outcome: Outcome): void {
    onOutcome(outcome);
    for (const resolve of waiting.slice(0, outcome.requests)) resolve();
  }

  function spawn(afterCrash: boolean): Worker {
    let cause = "a content module ended its thread";
    let answered = !afterCrash;
    return new Worker(path.join(__dirname, "publisher-thread.cjs"), {
      workerData: { site, afterCrash } satisfies ThreadData,
      resourceLimits: HEAP_LIMITS,
    })
      .on("message", (message: FromThread) => {
        answered = true;
        if ("step" in message) progress?.(message.step);
        else if ("warning" in message) log(`warning: ${message.warning}`);
        else settle(message.outcome);
      })
      .on("error", (error) => (cause = messageOf(error)))
      .on("exit", () => {
        if (closed) return;
        // A thread that dies before it does anything would die again.
        const remedy = answered ? "It starts again with the next saved file." : "Restart labsite.";
        const thrown = `Publishing stopped: ${cause}. ${remedy}`;
        settle({
          serving: null,
          messages: [],
          thrown,
          failed: true,
          missing: [],
          requested: false,
          requests: waiting.length,
        });
        waiting = [];
        if (answered) thread = spawn(true);
      });
  }

  return {
    republish() {
      send("publish");
      return new Promise((resolve) => waiting.push(resolve));
    },
    async close() {
      closed = true;
      send("close");
      await once(thread, "exit", { signal: AbortSignal.timeout(CLOSE_MS) }).catch(() => thread.terminate());
    },
  };
}
