import {
  messageOf,
  PULSE_MS,
  RUNNING_JOB,
  type FromWorker,
  type Rendered,
  type RenderHost,
  type RenderRequest,
  type RenderSetup,
  type Task,
  type ToWorker,
} from "@labsite/shell";
import { LRUCache } from "lru-cache";
import { RenderFailure } from "./render-failure";
import { spawnWorker } from "./spawn-worker";
import { watchPulse } from "./watchdog";

const RENDER_MS = 6000;
/** Two waits of five seconds: a page's and its slot's for an outside backend, or a form's for the database. */
const RENDER_WITH_BACKEND_MS = 13_000;
const TRIAL_MS = 15_000;

const NO_ANSWER = { status: 503, body: { message: "The backend did not answer." } };

/** Both calls reject with a `RenderFailure`, by a deadline at the latest. */
export interface RenderWorker {
  render: (request: RenderRequest, host: RenderHost) => Promise<Rendered>;
  trial: (section: string, today: string) => Promise<void>;
  /** How long it has had nothing to do, in all. */
  idleMs: () => number;
  stop: () => Promise<void>;
}

/** Hears that the worker was blocked or died, and which URL's code was running. */
export type OnDeath = (cause: string, url: string | undefined) => void;

interface Job {
  host?: RenderHost;
  limitMs: number;
  usedMs: number;
  settle: (outcome: Rendered | undefined | RenderFailure) => void;
}

export async function startRenderWorker(setup: RenderSetup, onDeath?: OnDeath): Promise<RenderWorker> {
  const { thread, vitals } = await spawnWorker(setup);
  const post = (message: ToWorker): void => thread.postMessage(message);
  const jobs = new Map<number, Job>();
  // A page's timer can block the worker after the page has been sent.
  const recentUrls = new LRUCache<number, string>({ max: 1000 });
  let lastJob = 0;
  let ended: string | undefined;

  async function end(cause: string, culprit?: number): Promise<void> {
    ended ??= cause;
    stopWatching();
    for (const [id, job] of jobs)
      job.settle(new RenderFailure(id === culprit ? "stuck" : "bystander", cause));
    await thread.terminate();
  }

  function die(cause: string): void {
    if (ended) return;
    const culprit = Atomics.load(vitals, RUNNING_JOB);
    onDeath?.(cause, recentUrls.get(culprit));
    void end(cause, culprit);
  }

  /** Time in which another job blocks the worker, or the whole process stands still, is no job's fault. */
  function chargeJobs(turned: boolean): void {
    const running = Atomics.load(vitals, RUNNING_JOB);
    for (const [id, job] of jobs) {
      if (turned || id === running) job.usedMs += PULSE_MS;
      if (job.usedMs >= job.limitMs)
        job.settle(new RenderFailure("stuck", `it did not finish within ${job.limitMs / 1000} s`));
    }
  }

  async function answer(request: FromWorker & { type: "call" }): Promise<void> {
    const host = jobs.get(request.job)?.host;
    const asked =
      request.method === "redeem"
        ? host?.redeem(request.body)
        : host?.readOutside(request.path, request.lang);
    const reply = asked ? await asked.catch(() => NO_ANSWER) : NO_ANSWER;
    post({ type: "answer", call: request.call, reply });
  }

  function run(task: Task, limitMs: number, host?: RenderHost): Promise<Rendered | undefined> {
    if (ended) return Promise.reject(new RenderFailure("bystander", ended));
    return new Promise((resolve, reject) => {
      const job = ++lastJob;
      const settle: Job["settle"] = (outcome) => {
        jobs.delete(job);
        if (outcome instanceof RenderFailure) reject(outcome);
        else resolve(outcome);
      };
      jobs.set(job, { host, limitMs, usedMs: 0, settle });
      if (task.type === "render") recentUrls.set(job, task.request.url);
      post({ ...task, job });
    });
  }

  const stopWatching = watchPulse(vitals, { onTick: chargeJobs, onBlocked: die });
  thread.on("exit", () => die("it ended the renderer"));
  thread.on("error", (error: NodeJS.ErrnoException) =>
    die(error.code === "ERR_WORKER_OUT_OF_MEMORY" ? "it ran out of memory" : messageOf(error)),
  );
  thread.on("message", (message: FromWorker) => {
    if (message.type === "call") void answer(message);
    if (message.type === "done") jobs.get(message.job)?.settle(message.rendered);
    if (message.type === "failed") jobs.get(message.job)?.settle(new RenderFailure("error", message.message));
  });

  const limitOf = ({ form }: RenderRequest): number =>
    setup.outsideApi || form !== undefined ? RENDER_WITH_BACKEND_MS : RENDER_MS;
  return {
    render: (request, host) => run({ type: "render", request }, limitOf(request), host) as Promise<Rendered>,
    trial: async (section, today) => void (await run({ type: "trial", section, today }, TRIAL_MS)),
    idleMs: () => thread.performance.eventLoopUtilization().idle,
    stop: () => end("the renderer was stopped"),
  };
}
