interface Shared<Result> {
  result: Promise<Result>;
  waiters: number;
  abandon: AbortController;
}

/** Callers with the same key share one piece of work, which is abandoned when all of them have left. */
export class SharedWork<Result> {
  readonly #running = new Map<string, Shared<Result>>();

  join(key: string, left: AbortSignal, work: (abandoned: AbortSignal) => Promise<Result>): Promise<Result> {
    const shared = this.#running.get(key) ?? this.#start(key, work);
    shared.waiters++;
    left.addEventListener("abort", () => {
      if (--shared.waiters > 0) return;
      this.#forget(key, shared);
      shared.abandon.abort();
    });
    return shared.result;
  }

  #start(key: string, work: (abandoned: AbortSignal) => Promise<Result>): Shared<Result> {
    const abandon = new AbortController();
    const shared: Shared<Result> = {
      result: work(abandon.signal).finally(() => this.#forget(key, shared)),
      waiters: 0,
      abandon,
    };
    this.#running.set(key, shared);
    return shared;
  }

  #forget(key: string, shared: Shared<Result>): void {
    if (this.#running.get(key) === shared) this.#running.delete(key);
  }
}
