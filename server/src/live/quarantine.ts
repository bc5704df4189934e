import { LRUCache } from "lru-cache";
import type { Target } from "./targets";

const QUARANTINE_MS = 60_000;
const URLS_THAT_CLOSE_A_ROUTE = 3;

type Suspect = Pick<Target, "path" | "search" | "route">;

/**
 * Keeps a URL that got stuck away from the worker for a while, in both languages. A route where
 * several did is closed whole, or a crawler could block the worker with one URL after another.
 */
export class Quarantine {
  readonly #routeByUrl = new LRUCache<string, { route: string | undefined }>({
    max: 1000,
    ttl: QUARANTINE_MS,
  });
  readonly #routes = new LRUCache<string, true>({ max: 1000, ttl: QUARANTINE_MS });

  add({ path, search, route }: Suspect): void {
    this.#routeByUrl.set(path + search, { route: route?.path });
    const stuck = [...this.#routeByUrl.values()].filter((url) => url.route === route?.path);
    if (route && stuck.length >= URLS_THAT_CLOSE_A_ROUTE) this.#routes.set(route.path, true);
  }

  has({ path, search, route }: Suspect): boolean {
    return this.#routeByUrl.has(path + search) || (route !== undefined && this.#routes.has(route.path));
  }
}
