import { once } from "node:events";
import path from "node:path";
import { Worker } from "node:worker_threads";
import { SERVER_FILE } from "@labsite/shared";
import { messageOf, SHELL, type RenderSetup, type WorkerData } from "@labsite/shell";
import { asContract2 } from "../contract-1/as-contract-2";

const START_MS = 20_000;
/**
 * Well above what the watchdog lets a blocked worker take. At this limit Node ends the worker alone
 * only if the allocation is small: a large one, as for an array that keeps growing, aborts the process.
 */
const HEAP_MB = 1536;

/** Runs the server build of the setup's shell, and waits until it listens. */
export async function spawnWorker(setup: RenderSetup): Promise<{ thread: Worker; vitals: Int32Array }> {
  const shell = setup.releases.find(({ name }) => name === SHELL);
  if (!shell) throw new Error("the renderer needs a release of the shell");

  const vitals = new Int32Array(new SharedArrayBuffer(3 * Int32Array.BYTES_PER_ELEMENT));
  const thread = new Worker(path.resolve(setup.mirror, SHELL, "builds", shell.build, SERVER_FILE), {
    workerData: {
      setup: { ...setup, releases: setup.releases.map(asContract2) },
      vitals,
    } satisfies WorkerData,
    // Sections' code runs here, so DATABASE_URL and the like stay out.
    env: {},
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  });

  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), START_MS);
  thread.once("exit", () => giveUp.abort());
  try {
    await once(thread, "message", { signal: giveUp.signal });
    return { thread, vitals };
  } catch (error) {
    const cause = giveUp.signal.aborted ? "it never became ready" : messageOf(error);
    await thread.terminate();
    throw new Error(`the renderer did not start: ${cause}`, { cause: error });
  } finally {
    clearTimeout(timer);
  }
}
