import { watch, type FSWatcher } from "node:fs";
import path from "node:path";
import { stampOf, type Inputs } from "../read/inputs";

const POLL_MS = 400;
/** An editor may save in several steps, and a checkout writes many files. */
const QUIET_MS = 20;
/** A very large content folder is polled less often, so that polling takes a small share of the time. */
const REST_PER_WORK = 25;

/**
 * Resolves once an input has changed and the writes have paused, or when `signal` aborts. File events
 * tell at once; polling sees what they miss, as on a network drive or in a container's mount.
 */
export function nextChange(inputs: Inputs, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const seen = { ...inputs };
    let changed = false;
    let timer = setTimeout(poll, POLL_MS);

    function hasChanged(file: string): boolean {
      const before = seen[file];
      return before !== undefined && before !== (seen[file] = stampOf(file));
    }

    function afterQuiet(next: () => void, ms = QUIET_MS): void {
      changed = true;
      clearTimeout(timer);
      timer = setTimeout(next, ms);
    }

    function poll(): void {
      const started = performance.now();
      // No event will tell of further writes, so look until two passes agree.
      if (Object.keys(seen).filter(hasChanged).length > 0) return afterQuiet(poll, 5 * QUIET_MS);
      if (changed) return end();
      const rest = (performance.now() - started) * REST_PER_WORK;
      timer = setTimeout(poll, Math.min(Math.max(POLL_MS, rest), 10 * POLL_MS));
    }

    function watchFolder(folder: string): FSWatcher | [] {
      try {
        return watch(folder, (_, name) => {
          const file = path.join(folder, name ?? "");
          if (hasChanged(file) || hasChanged(folder)) afterQuiet(end);
        }).on("error", () => {});
      } catch {
        // The folder is missing, or the system has no watches left.
        return [];
      }
    }

    function end(): void {
      clearTimeout(timer);
      for (const watcher of watchers) watcher.close();
      signal.removeEventListener("abort", end);
      resolve();
    }

    const watchers = [...new Set(Object.keys(inputs).map((file) => path.dirname(file)))].flatMap(watchFolder);
    signal.addEventListener("abort", end);
    if (signal.aborted) end();
  });
}
