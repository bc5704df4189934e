import { useEffect, useEffectEvent, useState } from "react";
import { useLocation } from "react-router-dom";
import type { Pages } from "./use-pages";

interface Place {
  pageCount: number;
  top: number;
}

/** A browser that is told to store nothing throws, and then a reload shows the first page. */
function withStorage<Result>(work: (storage: Storage) => Result): Result | undefined {
  try {
    return work(sessionStorage);
  } catch {
    return undefined;
  }
}

/** After a reload, or Back from a PDF, loads the list to the length that it had and returns to the place. */
export function usePlaceAfterReload({ pages, loadNext }: Pages): void {
  const name = `publications-${useLocation().key}`;
  const [reached, setReached] = useState<Place>();

  const save = useEffectEvent(() => {
    const place: Place = { pageCount: pages.length, top: scrollY };
    if (place.pageCount > 1) withStorage((storage) => storage.setItem(name, JSON.stringify(place)));
  });

  const restore = useEffectEvent(async (left: AbortSignal) => {
    const place = withStorage((storage) => JSON.parse(storage.getItem(name) ?? "null") as Place | null);
    withStorage((storage) => storage.removeItem(name));
    if (!place || pages.length >= place.pageCount) return;
    for (let count = pages.length; count < place.pageCount; count++) {
      if (left.aborted || !(await loadNext())) return;
    }
    if (!left.aborted) setReached(place);
  });

  useEffect(() => {
    const leaving = new AbortController();
    const leave = (): void => leaving.abort();
    // A visitor who has moved on meanwhile stays where they are.
    const listeners = Object.entries({
      pagehide: () => save(),
      wheel: leave,
      pointerdown: leave,
      keydown: leave,
    });
    for (const [type, listener] of listeners) addEventListener(type, listener, { passive: true });
    // eslint-disable-next-line react-hooks/set-state-in-effect -- only after the pages have loaded
    void restore(leaving.signal);
    return () => {
      leave();
      for (const [type, listener] of listeners) removeEventListener(type, listener);
    };
  }, []);

  useEffect(() => {
    if (reached) scrollTo(0, reached.top);
  }, [reached]);
}
