/**
 * What passes between the main thread and the worker. The two come from different builds when a
 * shell is rolled back, so this may only grow. A server that is too old for the worker is told so at its start.
 */
import type { Language } from "labsite/section";
import type { Release } from "../release/release";
import type { BackendReply } from "./backend-call";
import type { Rendered, RenderRequest, RenderSetup } from "./renderer-contract";

export interface WorkerData {
  /** Set 0. Any later set has the same builds. */
  setup: RenderSetup;
  /** Shared memory, which the main thread can read while the worker is blocked. */
  vitals: Int32Array;
}

/** In `vitals`: a counter that rises while the worker's event loop turns. */
export const PULSE = 0;
/** In `vitals`: the job whose code ran last. */
export const RUNNING_JOB = 1;
/** In `vitals`: the megabytes that buffers hold outside the heap, which the heap's limit does not cover. */
export const BUFFER_MB = 2;
export const PULSE_MS = 200;

export type Task =
  { type: "render"; request: RenderRequest } | { type: "trial"; section: string; today: string };

export type HostCall =
  { method: "readOutside"; path: string; lang: Language } | { method: "redeem"; body: unknown };

export const releaseKey = ({ id, publishedAt }: Release): string => `${id} ${publishedAt}`;

export type ToWorker =
  | (Task & { job: number; set: number })
  /** A release that an open set has too is given by its `releaseKey`. */
  | { type: "open"; set: number; setup: Omit<RenderSetup, "releases">; releases: (Release | string)[] }
  | { type: "close"; set: number }
  | { type: "answer"; call: number; reply: BackendReply | null };

export type FromWorker =
  | { type: "ready" }
  /** A trial goes on to its next page. */
  | { type: "progress"; job: number }
  | { type: "done"; job: number; rendered?: Rendered }
  | { type: "failed"; job: number; message: string }
  | ({ type: "call"; job: number; call: number } & HostCall);
