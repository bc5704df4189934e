import {
  messageOf,
  PULSE_MS,
  releaseKey,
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
import { asContract2 } from "../contract-1/as-contract-2";
import { RenderFailure } from "./render-failure";
import { spawnWorker } from "./spawn-worker";
import { watchPulse } from "./watchdog";

const RENDER_MS = 6000;
/** Two waits of five seconds: a page's and its slot's for an outside backend, or a form's for the database. */
const RENDER_WITH_BACKEND_MS = 13_000;
/** For one page of a trial. */
const TRIAL_MS = 15_000;

const NO_ANSWER = { status: 503, body: { message: "The backend did not answer." } };

/**
 * Both calls reject with a `RenderFailure`, by a deadline at the latest. They use the setup that the
 * worker started with, or any other for which `canShareWorker` holds.
 */
export interface RenderWorker {
  render: (request: RenderRequest, host: RenderHost, setup?: RenderSetup) => Promise<Rendered>;
  trial: (section: string, today: string, setup?: RenderSetup) => Promise<void>;
  /** Frees what only this setup uses. */
  forget: (setup: RenderSetup) => void;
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

export async function startRenderWorker(first: RenderSetup, onDeath?: OnDeath): Promise<RenderWorker> {
  const { thread, vitals } = await spawnWorker(first);
  const sets = new Map([[first, 0]]);
  let lastSet = 0;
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

  function die(cause: string, culprit = Atomics.load(vitals, RUNNING_JOB)): void {
    if (ended) return;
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

  /** Sends a new setup, but not the releases that the worker has: copying them would stall this thread. */
  function setOf(setup: RenderSetup): number {
    if (!sets.has(setup)) {
      const known = new Set([...sets.keys()].flatMap(({ releases }) => releases.map(releaseKey)));
      const { releases: all, ...rest } = setup;
      const releases = all.map((release) =>
        known.has(releaseKey(release)) ? releaseKey(release) : asContract2(release),
      );
      post({ type: "open", set: ++lastSet, setup: rest, releases });
      sets.set(setup, lastSet);
    }
    return sets.get(setup) ?? 0;
  }

  function run(
    task: Task,
    setup: RenderSetup,
    limitMs: number,
    host?: RenderHost,
  ): Promise<Rendered | undefined> {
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
      post({ ...task, job, set: setOf(setup) });
    });
  }

  const stopWatching = watchPulse(vitals, {
    onTick: chargeJobs,
    onBlocked: die,
    onLeak: (cause) => die(cause, 0),
  });
  thread.on("exit", () => die("it ended the renderer"));
  thread.on("error", (error: NodeJS.ErrnoException) =>
    die(error.code === "ERR_WORKER_OUT_OF_MEMORY" ? "it ran out of memory" : messageOf(error)),
  );
  thread.on("message", (message: FromWorker) => {
    if (message.type === "call") void answer(message);
    if (message.type === "progress") Object.assign(jobs.get(message.job) ?? {}, { usedMs: 0 });
    if (message.type === "done") jobs.get(message.job)?.settle(message.rendered);
    if (message.type === "failed") jobs.get(message.job)?.settle(new RenderFailure("error", message.message));
  });

  const limitOf = ({ form }: RenderRequest): number =>
    first.outsideApi || form !== undefined ? RENDER_WITH_BACKEND_MS : RENDER_MS;
  return {
    render: (request, host, setup = first) =>
      run({ type: "render", request }, setup, limitOf(request), host) as Promise<Rendered>,
    trial: async (section, today, setup = first) =>
      void (await run({ type: "trial", section, today }, setup, TRIAL_MS)),
    forget(setup) {
      const set = sets.get(setup);
      if (set !== undefined && sets.delete(setup)) post({ type: "close", set });
    },
    idleMs: () => thread.performance.eventLoopUtilization().idle,
    stop: () => end("the renderer was stopped"),
  };
}
