import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { SectionMirror, UserError } from "@labsite/renderer";
import { SHELL, type Release, type RenderSetup } from "@labsite/shell";
import { precompress } from "../compression/precompress";
import type { LiveSite } from "../live/live-site";
import type { ServerOptions } from "../server-contract";
import { admit } from "./admit";
import { SectionWatch } from "./section-watch";

/** How long a start waits for another host. A section that is slower arrives by itself. */
const PATIENCE_MS = 3000;

type Sources = ServerOptions["sources"];
type Settings = RenderSetup["settings"];

/** Follows the sources, and replaces the live site whenever a new set of releases has passed its trial. */
export class Deployer {
  site: LiveSite | undefined;
  readonly watches = new Map<string, SectionWatch>();
  /** Every base path since the start, so that old addresses can redirect. */
  readonly basePaths = new Set<string>();
  readonly #stop = new AbortController();
  readonly #background = new Set<Promise<void>>();
  #offers = new Map<string, Release>();
  #settings: Settings | undefined;
  #setupChanged = false;
  /** Until then, offers gather for the first swap. */
  #started = false;
  #swapping: Promise<void> = Promise.resolve();
  #compressing: Promise<void> = Promise.resolve();

  constructor(private readonly options: Pick<ServerOptions, "mirror" | "backend" | "log">) {}

  async start(settings: Settings, sources: Sources): Promise<void> {
    this.#settings = settings;
    this.#follow(sources);
    const lastGood = new Map<string, Release>();
    await Promise.all(
      [...this.watches].map(async ([name, watch]) => {
        const release = await watch.resume();
        if (release) lastGood.set(name, release);
        const indispensable = watch.isLocal || (name === SHELL && !release);
        const looked = watch.check();
        await (indispensable
          ? looked
          : Promise.race([looked, sleep(PATIENCE_MS, undefined, { ref: false })]));
      }),
    );
    // A new shell tries every section, and a damaged file would fail its trial.
    if (this.#offers.has(SHELL)) await this.#repairMirror();
    this.#started = true;
    await (this.#swapping = this.#swap(lastGood));
    for (const watch of this.watches.values()) watch.poll();

    if (this.site) return;
    const { refused, unreachable = "it has no source" } = this.watches.get(SHELL)?.health() ?? {};
    throw new UserError(
      `The shell cannot start: ${refused?.reason ?? unreachable}.`,
      "Mend the cause, or publish the shell again.",
    );
  }

  async refresh(settings = this.#settings, sources?: Sources): Promise<void> {
    if (JSON.stringify(settings) !== JSON.stringify(this.#settings)) this.#setupChanged = true;
    this.#settings = settings;
    if (sources) this.#follow(sources);
    const looks = [...this.watches.values()].map((watch) => ({ watch, look: watch.check() }));
    // The sections that one save has changed go live together. Another host is not waited for.
    const local = looks.filter(({ watch }) => watch.isLocal).map(({ look }) => look);
    this.#swapping = this.#swapping.then(async () => void (await Promise.all(local)));
    await Promise.all([this.#swapSoon(), ...looks.map(({ look }) => look)]);
    await this.#swapping;
  }

  async close(): Promise<void> {
    const watches = [...this.watches.values()].map((watch) => watch.stop());
    this.#stop.abort();
    await Promise.all([...watches, this.#swapping, this.#repairMirror()]);
    await Promise.all([this.site?.retire(), this.#compressing, ...this.#background]);
  }

  readonly #repairMirror = async (): Promise<boolean> =>
    (await Promise.all([...this.watches.values()].map(({ mirror }) => mirror.repair()))).includes(true);

  #follow(sources: Sources): void {
    for (const [name, watch] of this.watches) {
      if (Object.hasOwn(sources, name)) continue;
      this.#inBackground(watch.stop());
      this.watches.delete(name);
      this.#setupChanged = true;
    }
    for (const [name, source] of Object.entries(sources)) {
      const known = this.watches.get(name);
      if (known) {
        known.mirror.source = source;
        continue;
      }
      const mirror = new SectionMirror(
        name,
        path.resolve(this.options.mirror, name),
        source,
        this.#stop.signal,
      );
      const offer = async (release: Release): Promise<void> => {
        this.#offers.set(name, release);
        if (this.#started) await this.#swapSoon();
      };
      const watch = new SectionWatch(mirror, offer, this.options.log);
      this.watches.set(name, watch);
      if (this.#started) watch.poll();
      this.#setupChanged = true;
    }
  }

  #swapSoon(): Promise<void> {
    this.#swapping = this.#swapping.then(async () => {
      if (this.site)
        await this.#swap(new Map(this.site.setup.releases.map((release) => [release.name, release])));
    });
    return this.#swapping;
  }

  async #swap(lastGood: Map<string, Release>): Promise<void> {
    const settings = this.#settings;
    if (!settings || this.#stop.signal.aborted) return;
    const { mirror, backend, log } = this.options;
    const names = [...this.watches.keys()];
    const inOrder = (releases: Map<string, Release>): Map<string, Release> =>
      new Map(names.flatMap((name) => [...releases].filter(([section]) => section === name)));
    const current = inOrder(lastGood);
    const offers = inOrder(this.#offers);
    for (const [name, { id }] of current) if (offers.get(name)?.id === id) offers.delete(name);
    const force = this.#setupChanged;
    this.#offers = new Map();
    this.#setupChanged = false;

    const next = await admit({
      current,
      offers,
      force,
      previous: this.site,
      repairMirror: this.#repairMirror,
      setupFor: (releases) => ({
        settings,
        mirror: path.resolve(mirror),
        // In one order whichever arrived first, so that replicas render the same bytes.
        releases: names.flatMap((name) => releases.filter((release) => release.name === name)),
        incomplete: releases.length < names.length,
        outsideApi: backend.read !== undefined,
      }),
      refuse: (release, { reason, stage }) => this.watches.get(release.name)?.refuse(release, reason, stage),
      log,
    });
    if (!next) return;

    const old = this.site;
    this.site = next;
    this.basePaths.add(settings.basePath);
    if (old) this.#inBackground(old.retire());
    for (const [name, watch] of this.watches) {
      const before = watch.live;
      watch.settle(next.setup.releases.find((release) => release.name === name));
      if (watch.live === before) continue;
      this.#compressing = this.#compressing.then(() => precompress(watch.browserCode(), this.#stop.signal));
    }
  }

  #inBackground(work: Promise<void>): void {
    this.#background.add(work);
    void work.finally(() => this.#background.delete(work));
  }
}
