import { useEffect, useMemo, useState, useSyncExternalStore } from "react";
import { useLocation } from "react-router-dom";
import { useRuntime } from "../runtime/runtime";
import type { Api, Deferred, Settled, Site } from "./contract";

const neverChanges = (): (() => void) => () => undefined;

/** False on the server and during hydration. For controls that are useless without JavaScript. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}

export function useSite(): Site {
  return useRuntime().site;
}

export function useApi(): Api {
  return useRuntime().api;
}

/** Whether this lab's site has the path: it may have switched a page or a section off. */
export function useServes(): (path: string) => boolean {
  return useRuntime().serves;
}

/** The URL's query. A cached or exported page hydrates with its own first, then gets the real one. */
export function useQuery(): URLSearchParams {
  const { search: real } = useLocation();
  const { renderedWith } = useRuntime();
  const search = useHydrated() ? real : renderedWith.search;
  return useMemo(() => new URLSearchParams(search), [search]);
}

/** `YYYY-MM-DD` in the site's time zone. */
export function useToday(): string {
  const { renderedWith, today } = useRuntime();
  return useHydrated() ? today() : renderedWith.today;
}

/** The present state of what a loader passed through `defer`. */
export function useDeferred<Value>(deferred: Deferred<Value>): Settled<Value> | { status: "loading" } {
  const [latest, setLatest] = useState<{ of: Deferred<Value>; result: Settled<Value> }>();

  useEffect(() => {
    if (deferred.status !== "loading") return;
    let current = true;
    void deferred.settled.then((result) => {
      if (current) setLatest({ of: deferred, result });
    });
    return () => {
      current = false;
    };
  }, [deferred]);

  return latest?.of === deferred ? latest.result : deferred;
}
