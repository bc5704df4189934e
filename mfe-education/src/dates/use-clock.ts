import { useSite } from "labsite/section";
import { useSyncExternalStore } from "react";

function everyHalfMinute(onTick: () => void): () => void {
  const timer = setInterval(onTick, 30_000);
  return () => clearInterval(timer);
}

/**
 * `YYYY-MM-DD HH:MM` in the site's time zone. Null on the server and during hydration, because a page
 * stays in the cache for a whole day.
 */
export function useClock(): string | null {
  const { timeZone } = useSite();
  return useSyncExternalStore(
    everyHalfMinute,
    // Swedish dates are ISO dates.
    () => new Date().toLocaleString("sv", { timeZone, dateStyle: "short", timeStyle: "short" }),
    () => null,
  );
}
