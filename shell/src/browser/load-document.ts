import { createPath, type Path } from "react-router-dom";

const JUST_NOW_MS = 5000;

const isHere = ({ pathname, search }: Path): boolean =>
  pathname + search === location.pathname + location.search;

/** Leaves a navigation to the browser. Never settles, so the page stays as it is until the new one arrives. */
export function loadDocument(to: Path): Promise<never> {
  // The back-forward cache would bring this page back with its router still waiting.
  addEventListener("pageshow", () => location.reload());
  if (isHere(to)) location.reload();
  else location.assign(createPath(to));
  return new Promise(() => undefined);
}

/** If a reload has not brought a missing file back, another would only start a loop. */
export function wasJustReloaded(to: Path): boolean {
  const [entry] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return isHere(to) && entry?.type === "reload" && performance.now() - entry.domInteractive < JUST_NOW_MS;
}
