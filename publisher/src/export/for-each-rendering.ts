import { availableParallelism } from "node:os";
import { startRenderWorker, type RenderWorker } from "@labsite/renderer";
import type { RenderSetup } from "@labsite/shell";

/** One thread writes the files, and cannot keep more workers busy. */
const MAX_WORKERS = 8;

/** With fewer tasks left, they are done before another worker has warmed up. */
const TASKS_WORTH_A_WORKER = 300;

/** So that a worker never waits for this thread. */
const TASKS_IN_FLIGHT = 8;

/**
 * Does the tasks on a render worker for each core, as far as there are enough. `work` may add to
 * `tasks`. The first failure stops the rest, and is thrown once every worker has ended.
 */
export async function forEachRendering<Task>(
  setup: RenderSetup,
  tasks: Task[],
  work: (task: Task, renderer: RenderWorker) => Promise<void>,
): Promise<void> {
  const failures: unknown[] = [];
  const fail = (error: unknown): void => void failures.push(error);
  let next = 0;

  async function takeTasks(renderer: RenderWorker, most: number): Promise<void> {
    for (let taken = 0; taken < most && next < tasks.length && failures.length === 0; taken++)
      await work(tasks[next++] as Task, renderer).catch(fail);
  }

  async function runWorkers(count: number): Promise<void> {
    const renderer = await startRenderWorker(setup);
    // Workers load the site in turn: the watchdog would take their joint growth for one running out of memory.
    await takeTasks(renderer, 1);
    const wantsHelp = count > 1 && tasks.length - next > TASKS_WORTH_A_WORKER;
    const others = wantsHelp && runWorkers(count - 1).catch(fail);
    await Promise.all(Array.from({ length: TASKS_IN_FLIGHT }, () => takeTasks(renderer, Infinity)));
    await Promise.all([renderer.stop(), others]);
  }

  if (tasks.length > 0) await runWorkers(Math.min(availableParallelism(), MAX_WORKERS));
  if (failures.length > 0) throw failures[0];
}
