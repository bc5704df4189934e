import { createI18n } from "@labsite/shared/runtime";
import { hrefFor } from "labsite/section";
import type { Boot } from "../app/boot";
import type { Platform } from "../app/platform";
import { addCatalog } from "../app/section-context";
import { assetsOf, createLocator, isServed, mapPath, pinned, type SiteMap } from "../app/site-map";
import { todayIn } from "../app/today";
import { createModuleLoader, type Container, type ModuleLoader } from "../federation/create-module-loader";
import { SHELL } from "../release/release";
import { createBrowserApi } from "./browser-api";
import { LOAD_TIMEOUT_MS, loadAsset } from "./load-asset";
import { remember } from "./remember";

/** A reply that comes within this time shows no loading state. */
const PATIENCE_MS = 150;

/** The timeout of the HEAD request that asks whether a failed script still exists. */
const PROBE_MS = 1000;

export interface BrowserPlatform extends Platform {
  /** Replaces the outline with the whole map, which the tab then keeps. */
  loadMap: () => Promise<void>;
  hasWholeMap: boolean;
  /** The site no longer has a file that this tab needs, so only a new document can go on. */
  isOutdated: boolean;
}

export function createBrowserPlatform(boot: Boot): { platform: BrowserPlatform; modules: ModuleLoader } {
  const { site, map } = boot;

  const i18n = createI18n(site.lang);
  for (const [section, catalogs] of Object.entries(boot.catalogs)) {
    for (const [lang, catalog] of Object.entries(catalogs)) addCatalog(i18n, lang, section, catalog);
  }

  const filesOf = (from: SiteMap, section: string, module?: string): string[] => {
    const { css, js } = assetsOf(from, section, module);
    return [...css, ...js];
  };
  const inPage = new Set([
    ...filesOf(map, SHELL),
    ...boot.modules.flatMap(([section, module]) => filesOf(map, section, module)),
  ]);

  async function request(path: string, method: string, limitMs: number): Promise<Response> {
    const response = await fetch(hrefFor(site, path), { method, signal: AbortSignal.timeout(limitMs) });
    if (response.status === 404) platform.isOutdated = true;
    return response;
  }

  const loadFile = remember(async (path) => {
    if (inPage.has(path)) return;
    await loadAsset(hrefFor(site, path)).catch(async (error: unknown) => {
      // A script element does not tell a missing file from a dropped network.
      await request(path, "HEAD", PROBE_MS);
      throw error;
    });
  });

  const readJson = remember(async (path): Promise<unknown> => {
    const response = await request(path, "GET", LOAD_TIMEOUT_MS);
    if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
    return response.json();
  });

  const modules = createModuleLoader(
    Object.keys(map.sections),
    (section) => Reflect.get(globalThis, pinned(map, section).container) as Container,
  );

  const platform: BrowserPlatform = {
    site,
    map,
    i18n,
    locate: createLocator(map),
    serves: (path) =>
      platform.hasWholeMap ? isServed(platform.locate(path)) : !boot.deadLinks.includes(path),
    hasWholeMap: false,
    isOutdated: false,
    async loadMap() {
      const whole = (await readJson(mapPath(map, site.lang))) as SiteMap;
      if (!platform.hasWholeMap)
        Object.assign(platform, { map: whole, locate: createLocator(whole), hasWholeMap: true });
    },
    api: createBrowserApi(site, boot.bonusUrl),
    today: () => todayIn(site.timeZone),
    // A container and its chunks may arrive in any order, so all load at once. The federation
    // runtime is asked only when they are here, and so never remembers a failure of the network.
    async loadModule(section, module) {
      await Promise.all(filesOf(platform.map, section, module).map(loadFile));
      return modules.load(section, module);
    },
    readJson: readJson as Platform["readJson"],
    patienceMs: PATIENCE_MS,
    onFailure: (section, what, error) => console.error(`Section ${section}: ${what} failed:`, error),
  };
  return { platform, modules };
}
