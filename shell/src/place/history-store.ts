import type { Place } from "./place";

/** What is kept of one history entry. */
export interface Entry {
  place?: Place;
  /** The values of `useHistoryState`, by name. */
  state: Map<string, unknown>;
}

export interface HistoryStore {
  /** Always the same object for one key. Change it in place. */
  entry: (key: string) => Entry;
  /** Makes an entry outlast this document. */
  persist: (key: string) => void;
}

const STORAGE_KEY = "labsite-history";

/** As many as Chrome and Firefox keep in a tab's history. */
const MAX_ENTRIES = 50;

type Stored = [key: string, place: Place, state: [string, unknown][]];

function readStored(): Stored[] {
  try {
    return JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "[]") as Stored[];
  } catch {
    return [];
  }
}

export function createHistoryStore(): HistoryStore {
  const entries = new Map<string, Entry>(
    readStored().map(([key, place, state]) => [key, { place, state: new Map(state) }]),
  );

  function entry(key: string): Entry {
    const found = entries.get(key) ?? { state: new Map() };
    entries.set(key, found);
    return found;
  }

  return {
    entry,
    persist(key) {
      // Read again: the tab's other documents write here too while this one is in the back/forward cache.
      const others = readStored().filter(([each]) => each !== key);
      const { place, state } = entry(key);
      try {
        sessionStorage.setItem(
          STORAGE_KEY,
          JSON.stringify([...others, [key, place, [...state]]].slice(-MAX_ENTRIES)),
        );
      } catch {
        // With storage blocked or full, the entry lasts until the next page load.
      }
    },
  };
}
