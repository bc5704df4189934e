import { catalogFile } from "@labsite/shared";
import { defer } from "@labsite/shared/runtime";
import type { Lang, SlotContext } from "labsite/section";
import { sectionFilePath } from "../release/release";
import type { Platform } from "./platform";
import { buildFilePath, pinned } from "./site-map";

export async function loadCatalog(
  { i18n, map, readJson, onCatalogUsed }: Platform,
  section: string,
  lang: Lang,
): Promise<void> {
  if (!i18n.hasResourceBundle(lang, section)) {
    const catalog = await readJson<object>(buildFilePath(map, section, catalogFile(lang)));
    i18n.addResourceBundle(lang, section, catalog);
  }
  onCatalogUsed?.(section, lang);
}

/** What every loader of a section is handed. `page` is the document of a route that content defines. */
export function sectionContext(platform: Platform, section: string, page?: string): SlotContext {
  const { site, api, i18n, map, patienceMs } = platform;
  return {
    site,
    api,
    today: platform.today(),
    t: i18n.getFixedT(site.lang, section),
    async data<Document>(name: string) {
      platform.onDocumentUsed?.(section, name);
      const file = (name === "page" && page) || pinned(map, section).data[name];
      if (!file) throw new Error(`Section ${section} has published no document "${name}".`);
      return platform.readJson<Document>(sectionFilePath(section, `files/${file}`));
    },
    defer: (work) =>
      defer(work, { patienceMs, onFailure: (error) => platform.onFailure(section, "loading data", error) }),
  };
}

/** A module is ready once its section's translations are too. */
export async function loadSectionModule<Module>(
  platform: Platform,
  section: string,
  module: string,
): Promise<Module> {
  const [loaded] = await Promise.all([
    platform.loadModule<Module>(section, module),
    loadCatalog(platform, section, platform.site.lang),
  ]);
  return loaded;
}
