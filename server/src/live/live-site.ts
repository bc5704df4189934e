import { parseRequestUrl, RenderFailure, type LiveRecords } from "@labsite/renderer";
import { languagePrefix, LANGUAGES } from "@labsite/shared";
import {
  messageOf,
  orphanedPages,
  todayIn,
  type ReleaseIndex,
  type RenderHost,
  type RenderSetup,
} from "@labsite/shell";
import type { Lang } from "labsite/section";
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

/** One set of releases with its worker, queue and cache. A deploy replaces it whole, so nothing mixes two. */
export class LiveSite {
  readonly targetOf: (url: URL) => Target;
  readonly records: LiveRecords;
  readonly #supervisor: Supervisor;
  /** The pages of a section that may yet arrive. */
  readonly #awaited: string[];
  readonly #queue = new RenderQueue(() => this.#supervisor.idleMs());
  readonly #quarantine = new Quarantine();
  readonly #identical = new SharedWork<PreparedReply>();
  readonly #unfinished = new Set<Promise<unknown>>();
  readonly #errorPages = new Map<string, PreparedReply>();
  #day = { today: "", cache: new ReplyCache() };
  #checkedSecond = 0;

  constructor(
    readonly setup: RenderSetup,
    indexes: ReleaseIndex[],
    private readonly log: (line: string) => void,
  ) {
    this.targetOf = createTargets(setup.settings, setup.releases, indexes);
    const provided = indexes.flatMap(({ records }) => Object.entries(records));
    this.records = (kind) => {
      const found = provided.flatMap(([name, byId]) => (name === kind ? Object.entries(byId ?? {}) : []));
      return found.length === 0 && setup.incomplete ? null : Object.fromEntries(found);
    };
    this.#awaited = setup.incomplete ? orphanedPages(setup) : [];
    this.#supervisor = new Supervisor(setup, (cause, url) => {
      const culprit = url && parseRequestUrl(url);
      if (culprit) this.#quarantine.add(this.targetOf(culprit));
      if (culprit) log(`The renderer is replaced because of ${culprit.pathname}: ${cause}.`);
    });
  }

  trial(section: string): Promise<void> {
    return this.#supervisor.trial(section, this.#currentDay().today);
  }

  /** Done before any traffic, since these pages are needed just when the worker cannot answer. */
  async renderErrorPages(): Promise<void> {
    const { basePath, defaultLang } = this.setup.settings;
    for (const lang of LANGUAGES) {
      for (const errorPage of [400, 503] as const) {
        const url = `${basePath}${languagePrefix(lang, defaultLang)}/`;
        const page = await this.#supervisor.render(
          { url, today: this.#currentDay().today, errorPage },
          { readOutside: noBackend, redeem: noBackend },
        );
        const reply = new PreparedReply({ ...page, status: errorPage, cache: "never" }, true);
        this.#errorPages.set(`${errorPage} ${lang}`, reply);
      }
    }
  }

  errorReply(status: 400 | 503, { path, lang }: { path: string; lang: Lang }): PreparedReply {
    const page = isApiPath(path) ? undefined : this.#errorPages.get(`${status} ${lang}`);
    return page ?? PreparedReply.json(status, { message: API_ERRORS[status] });
  }

  cached(url: string): PreparedReply | undefined {
    return this.#currentDay().cache.get(url);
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

  /** Ends the worker once the requests that it has taken are answered. */
  async retire(): Promise<void> {
    while (this.#unfinished.size > 0) await Promise.allSettled(this.#unfinished);
    await this.#supervisor.stop();
  }

  async #render(target: Target, { host, left, form }: Visitor, personal: boolean): Promise<PreparedReply> {
    const { today, cache } = this.#currentDay();
    if (this.#quarantine.has(target) || this.#awaited.includes(target.path))
      return this.errorReply(503, target);
    try {
      return await this.#queue.run(target.lane, left, async () => {
        if (this.#quarantine.has(target)) throw new TurnedAway();
        const rendered = await this.#supervisor.render({ url: target.url, today, form }, host);
        const reply = new PreparedReply(rendered, personal);
        if (!personal && rendered.cache !== "never" && rendered.status < 500) {
          cache.set(target.url, reply, { listed: target.lane === "listed", life: rendered.cache });
        }
        return reply;
      });
    } catch (error) {
      if (error instanceof RenderFailure && error.kind === "stuck") this.#quarantine.add(target);
      // The path alone: a query can hold a token.
      if (!(error instanceof TurnedAway)) this.log(`${target.path} got 503: ${messageOf(error)}.`);
      return this.errorReply(503, target);
    }
  }

  /** The date is looked up once a second, since every cached page comes through here. */
  #currentDay(): { today: string; cache: ReplyCache } {
    const second = Math.floor(Date.now() / 1000);
    if (second !== this.#checkedSecond) {
      this.#checkedSecond = second;
      const today = todayIn(this.setup.settings.timeZone);
      if (today !== this.#day.today) this.#day = { today, cache: new ReplyCache() };
    }
    return this.#day;
  }
}
