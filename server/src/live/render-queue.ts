/** Lanes take turns, so a flood in one delays the others by one render at most. */
export type Lane = "listed" | "private" | "other";

/** The private lane has room for a lecture hall that opens its bonus form at once. */
const ROOM: Record<Lane, number> = { listed: 256, private: 512, other: 128 };
const MAX_WAIT_MS = 10_000;
const MAX_FRESH = 4;
/** A render that goes on while the worker idles is waiting for a backend, and lets another start. */
const IDLE_CHECK_MS = 50;
const MAX_RUNNING = 64;

/** The request got no turn. That is no fault, so it is not logged. */
export class TurnedAway extends Error {}

/** Holds back work that the worker cannot start yet, where it can still be dropped. */
export class RenderQueue {
  readonly #lanes = new Map<Lane, Set<() => void>>();
  #running = 0;
  #fresh = 0;

  /** `idleMs` is how long the worker has had nothing to do, in all. */
  constructor(private readonly idleMs: () => number) {}

  /** Rejects with `TurnedAway` when the lane is full, the wait too long, or `abandoned` fires first. */
  async run<Result>(lane: Lane, abandoned: AbortSignal, work: () => Promise<Result>): Promise<Result> {
    await this.#turn(lane, abandoned);
    let fresh = true;
    const age = (): void => {
      clearInterval(timer);
      if (fresh) this.#fresh--;
      fresh = false;
      this.#admit();
    };
    let idleBefore = this.idleMs();
    const timer = setInterval(() => {
      const idle = this.idleMs();
      if (idle - idleBefore > IDLE_CHECK_MS / 2) age();
      idleBefore = idle;
    }, IDLE_CHECK_MS);
    try {
      return await work();
    } finally {
      this.#running--;
      age();
    }
  }

  #turn(lane: Lane, abandoned: AbortSignal): Promise<void> {
    const waiting = this.#lanes.get(lane) ?? new Set();
    if (abandoned.aborted || waiting.size >= ROOM[lane]) return Promise.reject(new TurnedAway());
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        clearTimeout(timer);
        if (waiting.delete(start)) reject(new TurnedAway());
      };
      const start = (): void => {
        clearTimeout(timer);
        resolve();
      };
      const timer = setTimeout(leave, MAX_WAIT_MS);
      abandoned.addEventListener("abort", leave);
      this.#lanes.set(lane, waiting.add(start));
      this.#admit();
    });
  }

  #admit(): void {
    while (this.#fresh < MAX_FRESH && this.#running < MAX_RUNNING) {
      const [lane, waiting] = [...this.#lanes].find(([, { size }]) => size > 0) ?? [];
      const [start] = waiting ?? [];
      if (!lane || !waiting || !start) return;
      waiting.delete(start);
      this.#lanes.delete(lane);
      this.#lanes.set(lane, waiting);
      this.#fresh++;
      this.#running++;
      start();
    }
  }
}
