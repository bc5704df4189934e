import { ApiError, plain, type Language, type Site } from "labsite/section";
import { factOf } from "../release/facts";
import { SHELL } from "../release/release";
import { viewOf } from "../release/site-view";
import { frameOf } from "./frame-of";
import type { Releases } from "./releases";
import type { RenderHost, RenderRequest } from "./renderer-contract";
import { requireSlot } from "./require-slot";
import { createServerApi } from "./server-api";
import type { Visit } from "./visit";

/** With no `host`, as in a trial, the sections answer every read themselves and nothing is logged. */
export function startVisit(
  releases: Releases,
  request: RenderRequest,
  lang: Language,
  host: RenderHost | null,
): Visit {
  const { settings, outsideApi, exported } = releases.setup;
  const { defaultLang, languages, origin, basePath, filesBase, timeZone, imageOrigins } = settings;
  const view = viewOf(releases.setup, request.today);
  const frame = frameOf(releases, view, lang);
  const site: Site = {
    name: plain(frame.name),
    lang,
    defaultLang,
    languages,
    origin,
    basePath,
    filesBase,
    timeZone,
    outsideApi,
    exported: Boolean(exported),
    acceptsPosts: !exported || exported.bonusUrl !== null,
    imageOrigins,
  };

  const visit: Visit = {
    releases,
    view,
    host,
    frame,
    usedModules: new Map(),
    usedCatalogs: {},
    deadLinks: new Set(),
    used: new Set(),
    use(question) {
      const fact = factOf(view, question);
      visit.used.add(fact);
      return fact;
    },
    failures: [],
    cache: "release",

    site,
    map: view.mapIn(lang),
    locate: view.locate,
    serves(path) {
      const isAlive = visit.use(`link ${path.replace(/[?#].*/s, "")}`).endsWith("=true");
      if (!isAlive) visit.deadLinks.add(path);
      return isAlive;
    },
    onDocumentUsed: (section, name) => void visit.use(`document ${lang} ${section} ${name}`),
    requireSlot: (section, slot) => requireSlot(view.releases, section, slot),
    api: createServerApi(() => visit),
    i18n: releases.i18nIn(lang),
    today: () => request.today,
    form: request.form === undefined ? undefined : new URLSearchParams(request.form),
    readJson: <Value>(path: string) => Promise.resolve(releases.readJson<Value>(path)),
    async loadModule<Module>(section: string, module: string) {
      const loaded = await releases.modules.load<Module>(section, module);
      visit.usedModules.set(`${section}/${module}`, [section, module]);
      return loaded;
    },
    onCatalogUsed(section, catalogLang, file) {
      const catalog = { ...releases.readJson<Record<string, unknown>>(file) };
      // The publisher writes these into the texts that need them.
      if (section === SHELL) delete catalog.markdown;
      visit.usedCatalogs[section] = { ...visit.usedCatalogs[section], [catalogLang]: catalog };
    },
    onFailure(section, what, error) {
      visit.failures.push({ section, error });
      visit.cache = "never";
      if (host)
        console.error(
          `Section ${section}: ${what} failed:`,
          error instanceof ApiError ? error.message : error,
        );
    },
    skipCache() {
      visit.cache = "never";
    },
  };
  visit.use("setup");
  visit.onDocumentUsed?.(SHELL, "frame");
  return visit;
}
