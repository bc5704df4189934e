import { RenderFailure, startRenderWorker, type OnDeath, type RenderWorker } from "@labsite/renderer";
import type { Rendered, RenderHost, RenderRequest, RenderSetup } from "@labsite/shell";

const MAX_ATTEMPTS = 3;

/** Keeps a worker running for one set of releases, and gives a dead one's other requests to the next. */
export class Supervisor {
  #worker: Promise<RenderWorker> | undefined;
  #ready: RenderWorker | undefined;
  #stopped = false;

  constructor(
    private readonly setup: RenderSetup,
    private readonly onDeath: OnDeath,
  ) {}

  async trial(section: string, today: string): Promise<void> {
    await (await this.#current()).trial(section, today);
  }

  async render(request: RenderRequest, host: RenderHost): Promise<Rendered> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await (await this.#current()).render(request, host);
      } catch (error) {
        const innocent = error instanceof RenderFailure && error.kind === "bystander";
        if (!innocent || attempt === MAX_ATTEMPTS) throw error;
      }
    }
  }

  idleMs(): number {
    return this.#ready?.idleMs() ?? 0;
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    const worker = await this.#worker?.catch(() => undefined);
    await worker?.stop();
  }

  #current(): Promise<RenderWorker> {
    if (this.#stopped) return Promise.reject(new Error("the renderer was stopped"));
    this.#worker ??= startRenderWorker(this.setup, (cause, url) => {
      this.#worker = undefined;
      this.onDeath(cause, url);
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
