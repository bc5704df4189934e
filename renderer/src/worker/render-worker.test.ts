import { EventEmitter } from "node:events";
import { BUFFER_MB, PULSE, PULSE_MS, RUNNING_JOB } from "@labsite/shell";
import { startRenderWorker } from "./render-worker";
import { spawnWorker } from "./spawn-worker";

jest.mock("./spawn-worker");

let thread, vitals, worker, outcomes;

beforeEach(async () => {
  jest.useFakeTimers();
  vitals = new Int32Array(3);
  outcomes = {};
  thread = Object.assign(new EventEmitter(), { postMessage() {}, terminate() {} });
  spawnWorker.mockResolvedValue({ thread, vitals });
  worker = await startRenderWorker({});
});
afterEach(() => worker.stop().then(() => jest.useRealTimers()));

const render = (url, form) => void worker.render({ url, form }).catch(({ kind }) => (outcomes[url] = kind));

async function pass(seconds, { blockedBy = 0 } = {}) {
  vitals[RUNNING_JOB] = blockedBy;
  for (let ms = 0; ms < seconds * 1000; ms += PULSE_MS) {
    if (!blockedBy) vitals[PULSE]++;
    await jest.advanceTimersByTimeAsync(PULSE_MS);
  }
}

test("a render whose deadline would pass while another blocks the worker is not blamed", async () => {
  render("/waits");
  await pass(3);
  render("/loops");
  await pass(4, { blockedBy: 2 });
  expect(outcomes).toEqual({ "/waits": "bystander", "/loops": "stuck" });
});

test("a render that blocks in stretches is charged for them", async () => {
  render("/greedy");
  for (let stretch = 0; stretch < 2; stretch++) await pass(0.2).then(() => pass(3, { blockedBy: 1 }));
  expect(outcomes).toEqual({ "/greedy": "stuck" });
});

test("a posted form has time to wait for the database", async () => {
  render("/page");
  render("/form", "token=T");
  await pass(11);
  expect(outcomes).toEqual({ "/page": "stuck" });
  await pass(2);
  expect(outcomes["/form"]).toBe("stuck");
});

test("a trial's limit is for one page", async () => {
  worker.trial("news", "2027-03-10").catch(({ kind }) => (outcomes.trial = kind));
  await pass(14);
  thread.emit("message", { type: "progress", job: 1 });
  await pass(14);
  expect(outcomes).toEqual({});
  await pass(2);
  expect(outcomes).toEqual({ trial: "stuck" });
});

test("a worker that holds too much in buffers is ended, and the job that happens to run is not blamed", async () => {
  render("/page");
  vitals[BUFFER_MB] = 800;
  await pass(0.2, { blockedBy: 1 });
  expect(outcomes).toEqual({ "/page": "bystander" });
});
