import { LRUCache } from "lru-cache";
import type { PreparedReply } from "./prepared-reply";

const LISTED_BYTES = 96 * 2 ** 20;
const OTHER_BYTES = 16 * 2 ** 20;
const MINUTE_MS = 60_000;

const store = (maxSize: number): LRUCache<string, PreparedReply> =>
  new LRUCache({
    maxSize,
    maxEntrySize: maxSize / 4,
    sizeCalculation: ({ bytes }, key) => bytes + key.length,
  });

/** The paths that releases list have room of their own, which no flood of other URLs can take. */
export class ReplyCache {
  readonly #listed = store(LISTED_BYTES);
  readonly #other = store(OTHER_BYTES);

  get(key: string): PreparedReply | undefined {
    return this.#listed.get(key) ?? this.#other.get(key);
  }

  set(key: string, reply: PreparedReply, options: { listed: boolean; life: "release" | "minute" }): void {
    const ttl = options.life === "minute" ? MINUTE_MS : 0;
    (options.listed ? this.#listed : this.#other).set(key, reply, { ttl });
  }
}
