import { canShareWorker, parseRequestUrl, RenderFailure, type LiveRecords } from "@labsite/renderer";
import { languagePrefix } from "@labsite/shared";
import {
  messageOf,
  orphanedPages,
  stillHolds,
  todayIn,
  viewOf,
  type Rendered,
  type RenderRequest,
  type SiteView,
  type ReleaseIndex,
  type RenderHost,
  type RenderSetup,
} from "@labsite/shell";
import type { Language } from "labsite/section";
import { PreparedReply } from "./prepared-reply";
import { Quarantine } from "./quarantine";
import { RenderQueue, TurnedAway } from "./render-queue";
import { ReplyCache } from "./reply-cache";
import { SharedWork } from "./shared-work";
import { Supervisor } from "./supervisor";
import { createTargets, isApiPath, type Target } from "./targets";

const API_ERRORS = { 400: "The URL is malformed.", 503: "The site is busy. Please try again shortly." };
const noBackend = (): Promise<never> => Promise.reject(new Error("An error page has no backend."));

export interface Visitor {
  host: RenderHost;
  /** Fires when the visitor has gone. */
  left: AbortSignal;
  form?: string;
}

export interface Surroundings {
  /** The site that this one is to replace. With the same builds, it hands on its worker and its cache. */
  previous: LiveSite | undefined;
  /** Checks the mirror's files that a restart has not checked yet. False when there are none. */
  repairMirror: () => Promise<boolean>;
  log: (line: string) => void;
}

/** One set of releases. A deploy replaces it whole, so no reply mixes two. */
export class LiveSite {
  readonly records: LiveRecords;
  readonly #supervisor: Supervisor;
  /** The pages of a section that may yet arrive. */
  readonly #awaited: string[];
  readonly #queue = new RenderQueue(() => this.#supervisor.idleMs());
  readonly #quarantine = new Quarantine();
  readonly #identical = new SharedWork<PreparedReply>();
  readonly #unfinished = new Set<Promise<unknown>>();
  readonly #targetOf: ReturnType<typeof createTargets>;
  readonly #cache: ReplyCache;
  readonly #errorPages: Map<string, { reply: PreparedReply; used: string[] }>;
  readonly #repairMirror: Surroundings["repairMirror"];
  readonly #log: Surroundings["log"];
  #view: SiteView | undefined;
  #checkedSecond = 0;

  constructor(
    readonly setup: RenderSetup,
    indexes: ReleaseIndex[],
    { previous, repairMirror, log }: Surroundings,
  ) {
    this.#repairMirror = repairMirror;
    this.#log = log;
    const kin = previous && canShareWorker(previous.setup, setup) ? previous : undefined;
    this.#cache = kin ? kin.#cache : new ReplyCache();
    this.#errorPages = new Map(kin ? kin.#errorPages : []);
    this.#targetOf = createTargets(setup, indexes);
    const provided = indexes.flatMap(({ records }) => Object.entries(records));
    this.records = (kind) => {
      const found = provided.flatMap(([name, byId]) => (name === kind ? Object.entries(byId ?? {}) : []));
      return found.length === 0 && setup.incomplete ? null : Object.fromEntries(found);
    };
    this.#awaited = setup.incomplete ? orphanedPages(setup) : [];
    this.#supervisor = kin ? kin.#supervisor : new Supervisor(log);
    this.#supervisor.add(setup, (_, url) => {
      const culprit = url && parseRequestUrl(url);
      if (culprit) this.#quarantine.add(this.targetOf(culprit));
    });
  }

  targetOf(url: URL): Target {
    return this.#targetOf(url, this.#currentView());
  }

  trial(section: string): Promise<void> {
    return this.#supervisor.trial(this.setup, section, this.#currentView().today);
  }

  /** Done before any traffic, since these pages are needed just when the worker cannot answer. */
  async renderErrorPages(): Promise<void> {
    const { basePath, defaultLang, languages } = this.setup.settings;
    for (const lang of languages) {
      for (const errorPage of [400, 503] as const) {
        const key = `${errorPage} ${lang}`;
        const known = this.#errorPages.get(key);
        if (known && stillHolds(this.#currentView(), known.used)) continue;
        const url = `${basePath}${languagePrefix(lang, defaultLang)}/`;
        const page = await this.#ask(
          { url, today: this.#currentView().today, errorPage },
          { readOutside: noBackend, redeem: noBackend },
        );
        const reply = new PreparedReply({ ...page, status: errorPage, cache: "never" }, { isPrivate: true });
        this.#errorPages.set(key, { reply, used: page.used });
      }
    }
  }

  errorReply(status: 400 | 503, { path, lang }: { path: string; lang: Language }): PreparedReply {
    const page = isApiPath(path) ? undefined : this.#errorPages.get(`${status} ${lang}`);
    return page?.reply ?? PreparedReply.json(status, { message: API_ERRORS[status] });
  }

  cached(url: string): PreparedReply | undefined {
    return this.#cache.get(url, this.#currentView());
  }

  /** Never rejects: what cannot be rendered is a 503. */
  async reply(target: Target, visitor: Visitor): Promise<PreparedReply> {
    const personal = target.route?.private === true || visitor.form !== undefined;
    const cached = personal ? undefined : this.cached(target.url);
    if (cached) return cached;

    const render = (left: AbortSignal): Promise<PreparedReply> =>
      this.#render(target, { ...visitor, left }, personal);
    const reply = personal ? render(visitor.left) : this.#identical.join(target.url, visitor.left, render);
    this.#unfinished.add(reply);
    return reply.finally(() => this.#unfinished.delete(reply));
  }

  /** Leaves the worker once the requests that it has taken are answered. */
  async retire(): Promise<void> {
    while (this.#unfinished.size > 0) await Promise.allSettled(this.#unfinished);
    await this.#supervisor.remove(this.setup);
  }

  async #render(target: Target, { host, left, form }: Visitor, personal: boolean): Promise<PreparedReply> {
    const view = this.#currentView();
    if (this.#quarantine.has(target) || this.#awaited.includes(target.path))
      return this.errorReply(503, target);
    try {
      return await this.#queue.run(target.lane, left, async () => {
        if (this.#quarantine.has(target)) throw new TurnedAway();
        const rendered = await this.#ask({ url: target.url, today: view.today, form }, host);
        const reply = new PreparedReply(rendered, {
          isPrivate: personal,
          proxySeconds: this.setup.settings.proxyCacheSeconds,
        });
        if (!personal && rendered.cache !== "never" && rendered.status < 500) {
          this.#cache.set(target.url, reply, {
            view,
            used: rendered.used,
            listed: target.lane === "listed",
            life: rendered.cache,
          });
        }
        return reply;
      });
    } catch (error) {
      if (error instanceof RenderFailure && error.kind === "stuck") this.#quarantine.add(target);
      // The path alone: a query can hold a token.
      if (!(error instanceof TurnedAway)) this.#log(`${target.path} got 503: ${messageOf(error)}.`);
      return this.errorReply(503, target);
    }
  }

  /** A render that fails just after a restart may have met a damaged file. A form is never posted twice. */
  async #ask(request: RenderRequest, host: RenderHost): Promise<Rendered> {
    const render = (): Promise<Rendered> => this.#supervisor.render(this.setup, request, host);
    const first = render();
    const hasFailed = await first.then(
      ({ status }) => status === 500,
      (error: unknown) => error instanceof RenderFailure && error.kind === "error",
    );
    return hasFailed && request.form === undefined && (await this.#repairMirror()) ? render() : first;
  }

  /** The date is looked up once a second, since every cached page comes through here. */
  #currentView(): SiteView {
    const second = Math.floor(Date.now() / 1000);
    if (!this.#view || second !== this.#checkedSecond) {
      this.#checkedSecond = second;
      this.#view = viewOf(this.setup, todayIn(this.setup.settings.timeZone));
    }
    return this.#view;
  }
}
