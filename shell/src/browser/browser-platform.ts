import { createI18n } from "@labsite/shared/runtime";
import { hrefFor } from "labsite/section";
import type { Boot } from "../app/boot";
import type { Platform } from "../app/platform";
import { assetsOf, createLocator, pinned } from "../app/site-map";
import { todayIn } from "../app/today";
import { createModuleLoader, type Container, type ModuleLoader } from "../federation/create-module-loader";
import { SHELL } from "../release/release";
import { createBrowserApi } from "./browser-api";
import { LOAD_TIMEOUT_MS, loadAsset } from "./load-asset";
import { remember } from "./remember";

/** A reply that comes within this time shows no loading state. */
const PATIENCE_MS = 150;

export function createBrowserPlatform(boot: Boot): { platform: Platform; modules: ModuleLoader } {
  const { site, map } = boot;

  const i18n = createI18n(site.lang);
  for (const [section, catalogs] of Object.entries(boot.catalogs)) {
    for (const [lang, catalog] of Object.entries(catalogs)) i18n.addResourceBundle(lang, section, catalog);
  }

  const filesOf = (section: string, module?: string): string[] => {
    const { css, js } = assetsOf(map, section, module);
    return [...css, ...js];
  };
  const inPage = new Set([
    ...filesOf(SHELL),
    ...boot.modules.flatMap(([section, module]) => filesOf(section, module)),
  ]);
  const loadFile = remember(async (path) => (inPage.has(path) ? undefined : loadAsset(hrefFor(site, path))));

  const readJson = remember(async (path): Promise<unknown> => {
    const response = await fetch(hrefFor(site, path), { signal: AbortSignal.timeout(LOAD_TIMEOUT_MS) });
    if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
    return response.json();
  });

  const modules = createModuleLoader(
    Object.keys(map.sections),
    (section) => Reflect.get(globalThis, pinned(map, section).container) as Container,
  );

  const platform: Platform = {
    site,
    map,
    i18n,
    locate: createLocator(map),
    api: createBrowserApi(site, boot.bonusUrl),
    today: () => todayIn(site.timeZone),
    // A container and its chunks may arrive in any order, so all load at once. The federation
    // runtime is asked only when they are here, and so never remembers a failure of the network.
    async loadModule(section, module) {
      await Promise.all(filesOf(section, module).map(loadFile));
      return modules.load(section, module);
    },
    readJson: readJson as Platform["readJson"],
    patienceMs: PATIENCE_MS,
    onFailure: (section, what, error) => console.error(`Section ${section}: ${what} failed:`, error),
  };
  return { platform, modules };
}
