import { UNTRANSLATED, type Runtime } from "@labsite/shared/runtime";
import type { ModuleLoader } from "../federation/create-module-loader";
import type { Boot } from "./boot";
import type { Platform } from "./platform";
import { sectionSite } from "./section-site";

export function createRuntime(
  platform: Platform,
  { renderedWith, brokenSlots }: Boot,
  modules: ModuleLoader,
): Runtime {
  const { site, api, i18n, today, serves } = platform;
  const standIns = new Map<string, ReturnType<Runtime["standIn"]>>();

  function standIn(section: string): ReturnType<Runtime["standIn"]> {
    const own = sectionSite(platform, section);
    if (own !== site && !standIns.has(own.lang))
      // The shared parts' texts are loaded in the page's language only.
      standIns.set(own.lang, {
        site: own,
        i18n: i18n.cloneInstance({ lng: own.lang, fallbackLng: [site.lang, UNTRANSLATED] }),
      });
    return standIns.get(own.lang);
  }

  return {
    site,
    api,
    i18n,
    today,
    renderedWith,
    brokenSlots,
    moduleOf: modules.loaded,
    serves,
    standIn,
  };
}
