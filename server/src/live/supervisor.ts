import { RenderFailure, startRenderWorker, type OnDeath, type RenderWorker } from "@labsite/renderer";
import type { Rendered, RenderHost, RenderRequest, RenderSetup } from "@labsite/shell";

const MAX_ATTEMPTS = 3;

/**
 * Keeps one worker running for the sets of releases that have the same builds, and gives a dead one's
 * other requests to the next.
 */
export class Supervisor {
  readonly #sets = new Map<RenderSetup, OnDeath>();
  #worker: Promise<RenderWorker> | undefined;
  #ready: RenderWorker | undefined;

  constructor(private readonly log: (line: string) => void) {}

  add(setup: RenderSetup, onDeath: OnDeath): void {
    this.#sets.set(setup, onDeath);
  }

  /** The worker ends with its last set. */
  async remove(setup: RenderSetup): Promise<void> {
    this.#sets.delete(setup);
    const worker = await this.#worker?.catch(() => undefined);
    if (this.#sets.size > 0) worker?.forget(setup);
    else await worker?.stop();
  }

  async trial(setup: RenderSetup, section: string, today: string): Promise<void> {
    await this.#attempt(setup, (worker) => worker.trial(section, today, setup));
  }

  render(setup: RenderSetup, request: RenderRequest, host: RenderHost): Promise<Rendered> {
    return this.#attempt(setup, (worker) => worker.render(request, host, setup));
  }

  idleMs(): number {
    return this.#ready?.idleMs() ?? 0;
  }

  async #attempt<Result>(
    setup: RenderSetup,
    job: (worker: RenderWorker) => Promise<Result>,
  ): Promise<Result> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await job(await this.#current(setup));
      } catch (error) {
        const innocent = error instanceof RenderFailure && error.kind === "bystander";
        if (!innocent || attempt === MAX_ATTEMPTS) throw error;
      }
    }
  }

  #current(setup: RenderSetup): Promise<RenderWorker> {
    if (!this.#sets.has(setup)) return Promise.reject(new Error("the renderer was stopped"));
    this.#worker ??= startRenderWorker(setup, (cause, url) => {
      this.#worker = undefined;
      // The path alone: a query can hold a token.
      this.log(`The renderer is replaced${url ? ` because of ${url.split("?")[0]}` : ""}: ${cause}.`);
      for (const onDeath of this.#sets.values()) onDeath(cause, url);
    }).then(
      (worker) => (this.#ready = worker),
      (error: unknown) => {
        this.#worker = undefined;
        throw error;
      },
    );
    return this.#worker;
  }
}
