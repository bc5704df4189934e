/** The entry of the shell's server build: the renderer, behind messages. */
import { AsyncLocalStorage, createHook } from "node:async_hooks";
import { getHeapStatistics } from "node:v8";
import { parentPort, workerData } from "node:worker_threads";
import type { BackendReply } from "./backend-call";
import { createRenderer } from "./create-renderer";
import { messageOf } from "./message-of";
import {
  BUFFER_MB,
  PULSE,
  PULSE_MS,
  releaseKey,
  RUNNING_JOB,
  type FromWorker,
  type HostCall,
  type Task,
  type ToWorker,
  type WorkerData,
} from "./messages";
import { loadBuilds } from "./releases";

const { setup, vitals } = workerData as WorkerData;
if (vitals.length <= BUFFER_MB) throw new Error("this shell needs a newer labsite on the server");
const post = (message: FromWorker): void => parentPort?.postMessage(message);
const loaded = loadBuilds(setup);
const sets = new Map([[0, { setup, renderer: createRenderer(setup, loaded) }]]);

function open(message: ToWorker & { type: "open" }): void {
  const known = [...sets.values()].flatMap((set) => set.setup.releases);
  const releases = message.releases.flatMap((release) =>
    typeof release === "string" ? (known.find((each) => releaseKey(each) === release) ?? []) : release,
  );
  const next = { ...message.setup, releases };
  sets.set(message.set, { setup: next, renderer: createRenderer(next, loaded) });
}

// Jobs interleave, so only this tells the main thread which of them blocked or killed the worker.
const currentJob = new AsyncLocalStorage<number>();
const noteRunningJob = (): void => void Atomics.store(vitals, RUNNING_JOB, currentJob.getStore() ?? 0);
createHook({ before: noteRunningJob }).enable();
const pulse = (): void => void Atomics.add(vitals, PULSE, 1);
setInterval(() => {
  pulse();
  Atomics.store(vitals, BUFFER_MB, getHeapStatistics().external_memory / 2 ** 20);
}, PULSE_MS);

const answers = new Map<number, (reply: BackendReply | null) => void>();
let lastCall = 0;

function callHost(job: number, request: HostCall): Promise<BackendReply | null> {
  return new Promise((resolve) => {
    const call = ++lastCall;
    post({ type: "call", job, call, ...request });
    answers.set(call, resolve);
  });
}

async function run(job: number, task: Task & { set: number }): Promise<void> {
  noteRunningJob();
  try {
    const renderer = sets.get(task.set)?.renderer;
    if (!renderer) throw new Error("Its releases are no longer served.");
    if (task.type === "trial") {
      await renderer.trial(task.section, task.today, () => post({ type: "progress", job }));
      // A stray rejection is reported only once the microtasks have run.
      setImmediate(() => post({ type: "done", job }));
    } else {
      const rendered = await renderer.render(task.request, {
        readOutside: (path, lang) => callHost(job, { method: "readOutside", path, lang }),
        redeem: (body) => callHost(job, { method: "redeem", body }) as Promise<BackendReply>,
      });
      setImmediate(() => post({ type: "done", job, rendered }));
    }
  } catch (error) {
    post({ type: "failed", job, message: messageOf(error) });
  }
}

/** Costs the job that left it, if that is still running, and no other. */
function onStrayError(error: unknown): void {
  console.error("A section left an error unhandled:", error);
  const job = currentJob.getStore();
  if (job) post({ type: "failed", job, message: `it left an error unhandled: ${messageOf(error)}` });
}
process.on("unhandledRejection", onStrayError).on("uncaughtException", onStrayError);

parentPort?.on("message", (message: ToWorker) => {
  // Messages come in batches, between which no timer runs.
  pulse();
  if (message.type === "answer") {
    answers.get(message.call)?.(message.reply);
    answers.delete(message.call);
  } else if (message.type === "open") {
    open(message);
  } else if (message.type === "close") {
    sets.delete(message.set);
    loaded.keepOnly([...sets.values()].map((set) => set.setup));
  } else {
    void currentJob.run(message.job, () => run(message.job, message));
  }
});
post({ type: "ready" });
