import type { Deferred, Settled } from "../section/contract";

/** Waits for the work, or only for `patienceMs`: a quick answer then shows no loading state at all. */
export async function defer<Value>(
  work: Promise<Value>,
  { patienceMs, onFailure }: { patienceMs?: number; onFailure: (error: unknown) => void },
): Promise<Deferred<Value>> {
  const settled = work.then(
    (value): Settled<Value> => ({ status: "ready", value }),
    (error: unknown): Settled<Value> => {
      onFailure(error);
      return { status: "failed" };
    },
  );
  if (patienceMs === undefined) return settled;
  const loading = new Promise<Deferred<Value>>((resolve) => {
    setTimeout(resolve, patienceMs, { status: "loading", settled });
  });
  return Promise.race([settled, loading]);
}
