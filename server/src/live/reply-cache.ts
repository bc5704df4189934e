import { stillHolds, type SiteView } from "@labsite/shell";
import { LRUCache } from "lru-cache";
import type { PreparedReply } from "./prepared-reply";

const LISTED_BYTES = 96 * 2 ** 20;
const OTHER_BYTES = 16 * 2 ** 20;
/** For what would crowd out the listed pages, as a sitemap of 50,000 URLs would. */
const HUGE_BYTES = 128 * 2 ** 20;
const MINUTE_MS = 60_000;

interface Entry {
  reply: PreparedReply;
  /** The facts that it depends on, as one text: many small strings would take several times the memory. */
  used: string;
  /** The last view in which they were found to hold. */
  heldIn: WeakRef<SiteView>;
}

const sizeOf = ({ reply, used }: Entry, key: string): number => reply.bytes + used.length + key.length;

const store = (maxSize: number, maxEntrySize = maxSize / 4): LRUCache<string, Entry> =>
  new LRUCache({ maxSize, maxEntrySize, sizeCalculation: sizeOf });

/**
 * Outlives each set of releases: a reply stays for as long as what it used is unchanged.
 * The paths that releases list have room of their own, which no flood of other URLs can take.
 */
export class ReplyCache {
  readonly #listed = store(LISTED_BYTES);
  readonly #other = store(OTHER_BYTES);
  readonly #huge = store(HUGE_BYTES, HUGE_BYTES);

  get(key: string, view: SiteView): PreparedReply | undefined {
    const entry = this.#listed.get(key) ?? this.#other.get(key) ?? this.#huge.get(key);
    if (!entry || entry.heldIn.deref() === view) return entry?.reply;
    if (!stillHolds(view, JSON.parse(entry.used) as string[])) return void this.#delete(key);
    entry.heldIn = new WeakRef(view);
    return entry.reply;
  }

  set(
    key: string,
    reply: PreparedReply,
    options: { view: SiteView; used: string[]; listed: boolean; life: "release" | "minute" },
  ): void {
    const entry = { reply, used: JSON.stringify(options.used), heldIn: new WeakRef(options.view) };
    const isHuge = sizeOf(entry, key) > this.#listed.maxEntrySize;
    const room = options.listed ? (isHuge ? this.#huge : this.#listed) : this.#other;
    this.#delete(key);
    room.set(key, entry, { ttl: options.life === "minute" ? MINUTE_MS : 0 });
  }

  #delete(key: string): void {
    for (const room of [this.#listed, this.#other, this.#huge]) room.delete(key);
  }
}
