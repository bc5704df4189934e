import type { Runtime } from "@labsite/shared/runtime";
import type { ModuleLoader } from "../federation/create-module-loader";
import type { Boot } from "./boot";
import type { Platform } from "./platform";

export function createRuntime(
  { site, api, i18n, today, serves }: Platform,
  { renderedWith, brokenSlots }: Boot,
  modules: ModuleLoader,
): Runtime {
  return {
    site,
    api,
    i18n,
    today,
    renderedWith,
    brokenSlots,
    moduleOf: modules.loaded,
    serves,
  };
}
