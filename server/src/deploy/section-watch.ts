import path from "node:path";
import { prune, type SectionMirror } from "@labsite/renderer";
import { messageOf, type Release } from "@labsite/shell";
import type { Fault } from "./admit";

const POLL_MS = 1000;
/** The first pause after a release, which a rollback often follows. It doubles up to `POLL_MS`. */
const EAGER_POLL_MS = 50;

/** Pruning reads every kept release, so it is debounced by this long. */
const PRUNE_DELAY_MS = 3000;

/** The backoff before a refused release is retried: at first, and at most. A copy can fail for a file that is still uploading. */
const REST_MS = { copy: [1000, 30_000], trial: [30_000, 3_600_000], fit: [Infinity, Infinity] } as const;

export interface SectionHealth {
  state: "live" | "missing";
  release: string | null;
  publishedAt?: string;
  /** Why the source's `section.json` cannot be used just now. */
  unreachable?: string;
  refused?: { release: string; reason: string };
}

/** Follows one section's source by itself, so that a host that hangs delays no other section. */
export class SectionWatch {
  live: Release | undefined;
  /** What was live when the server last ran, until the first swap. */
  #resumed: Release | undefined;
  /** The release that waits for its trial. */
  #offered: Release | undefined;
  #pruneAt = Infinity;
  #unreachable: string | undefined;
  #refused: { release: string; reason: string; attempts: number; retryAt: number; stage: string } | undefined;
  #checking: Promise<void> = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;
  #pauseMs = POLL_MS;
  #stopped = false;

  constructor(
    readonly mirror: SectionMirror,
    /** Resolves once the release is live or refused; at once while the server is starting. */
    private readonly offer: (release: Release) => Promise<void>,
    private readonly log: (line: string) => void,
  ) {}

  get isLocal(): boolean {
    return this.mirror.source.protocol === "file:";
  }

  async resume(): Promise<Release | undefined> {
    return (this.#resumed = await this.mirror.lastGood());
  }

  /** Looks at the source, after any look that is under way. Resolves once a new release is copied and offered. */
  check(): Promise<void> {
    this.#checking = this.#checking.then(() => (this.#stopped ? undefined : this.#look()));
    return this.#checking;
  }

  poll(): void {
    if (this.#stopped) return;
    this.#timer = setTimeout(() => {
      void this.mirror.repair();
      this.#checking = this.check().then(() => this.#prune());
      void this.#checking.then(() => this.poll());
    }, this.#pauseMs);
    this.#pauseMs = Math.min(this.#pauseMs * 2, POLL_MS);
  }

  stop(): Promise<void> {
    this.#stopped = true;
    clearTimeout(this.#timer);
    return this.#checking;
  }

  refuse({ id }: Release, reason: string, stage: Fault["stage"] | "copy"): void {
    const earlier = this.#refused?.release === id ? this.#refused : undefined;
    if (earlier?.reason !== reason && !this.#stopped)
      this.log(`${this.mirror.name}: release ${id} is refused: ${reason}.`);
    // Free the refused release's disk space at once.
    this.#pruneAt = 0;
    const attempts = earlier?.attempts ?? 0;
    const [first, longest] = REST_MS[stage];
    const retryAt = Date.now() + Math.min(first * 2 ** attempts, longest);
    this.#refused = { release: id, reason, attempts: attempts + 1, retryAt, stage };
  }

  /** Called after each swap. A release that did not fit the old set is tried again. */
  settle(live: Release | undefined): void {
    if (this.#refused?.stage === "fit") this.#refused.retryAt = 0;
    if (this.#refused?.release === live?.id) this.#refused = undefined;
    const changed = live?.id !== this.live?.id;
    this.live = live;
    this.#resumed = undefined;
    if (!live || !changed) return;
    this.#pauseMs = EAGER_POLL_MS;
    this.#pruneAt = Math.min(this.#pruneAt, Date.now() + PRUNE_DELAY_MS);
    this.log(`${live.name}: release ${live.storedAs ?? live.id} is live.`);
    try {
      this.mirror.recordLive(live);
    } catch (error) {
      this.log(`${live.name}: a restart may forget this release: ${messageOf(error)}.`);
    }
  }

  /** The live build's scripts and styles in the mirror. */
  browserCode(): string[] {
    return Object.keys(this.live?.files ?? {})
      .filter((file) => file.startsWith("builds/"))
      .map((file) => path.join(this.mirror.folder, file));
  }

  health(): SectionHealth {
    const refused = this.#refused;
    return {
      state: this.live ? "live" : "missing",
      release: this.live?.storedAs ?? this.live?.id ?? null,
      publishedAt: this.live?.publishedAt,
      unreachable: this.#unreachable,
      refused: refused && { release: refused.release, reason: refused.reason },
    };
  }

  async #look(): Promise<void> {
    const release = await this.#readOffer();
    if (!release) return;
    if (this.#refused?.release !== release.id) this.#refused = undefined;
    const current = this.live ?? this.#resumed;
    if (release.id === (this.#offered ?? current)?.id || Date.now() < (this.#refused?.retryAt ?? 0)) return;

    try {
      await this.mirror.copy(release, current);
    } catch (error) {
      this.refuse(release, messageOf(error), "copy");
      return this.#prune();
    }
    this.#offered = release;
    void this.offer(release).finally(() => {
      if (this.#offered === release) this.#offered = undefined;
    });
  }

  /** If pruning fails, it is tried again after the next release. */
  async #prune(): Promise<void> {
    if (this.#offered || this.#stopped || Date.now() < this.#pruneAt) return;
    this.#pruneAt = Infinity;
    await prune(this.mirror.folder, this.live).catch(() => {});
  }

  async #readOffer(): Promise<Release | undefined> {
    const { name } = this.mirror;
    try {
      const release = await this.mirror.readOffer();
      if (this.#unreachable) this.log(`${name}: its store answers again.`);
      this.#unreachable = undefined;
      return release;
    } catch (error) {
      const cause = messageOf(error);
      if (cause !== this.#unreachable && !this.#stopped) this.log(`${name}: ${cause}.`);
      this.#unreachable = cause;
      return undefined;
    }
  }
}
