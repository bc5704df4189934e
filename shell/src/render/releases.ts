import { readFileSync } from "node:fs";
import path from "node:path";
import { SERVER_FILE } from "@labsite/shared";
import type { i18n } from "i18next";
import { byLang, type Lang } from "labsite/section";
import { LRUCache } from "lru-cache";
import { buildFilePath, createLocator, type Destination, type SiteMap } from "../app/site-map";
import { createModuleLoader, type Container, type ModuleLoader } from "../federation/create-module-loader";
import { SECTIONS_PATH } from "../release/release";
import { createResourceMatcher, type ResourceMatcher } from "./resource-matcher";
import { createSharedI18n } from "./create-shared-i18n";
import type { RenderSetup } from "./renderer-contract";

const MAX_REMEMBERED_CHARACTERS = 200_000;

/** The set of releases that one worker serves. Its files never change, so each is read once. */
export interface Releases {
  setup: RenderSetup;
  maps: Record<Lang, SiteMap>;
  i18n: Record<Lang, i18n>;
  locate: (path: string) => Destination;
  matchResource: ResourceMatcher;
  modules: ModuleLoader;
  /** Both take the file's site path. */
  readText: (path: string) => string;
  readJson: <Value>(path: string) => Value;
}

function siteMapOf({ releases, settings, incomplete }: RenderSetup, lang: Lang): SiteMap {
  const sections = releases.map(
    ({ name, id, build, container, entry, modules, routes, slots, resources, data }) =>
      [
        name,
        {
          id,
          build,
          container,
          entry,
          modules,
          routes,
          slots,
          resources: resources.map(({ path }) => path),
          data: data[lang],
        },
      ] as const,
  );
  return {
    sections: Object.fromEntries(sections),
    pagesOff: settings.pagesOff,
    redirects: Object.keys(settings.redirects),
    incomplete,
  };
}

function once<Value>(read: (path: string) => Value): (path: string) => Value {
  const values = new Map<string, Value>();
  return (path) => {
    if (!values.has(path)) values.set(path, read(path));
    return values.get(path) as Value;
  };
}

/** Every link of every page is looked up, and so is each visitor's path. */
function rememberRecent(locate: Releases["locate"]): Releases["locate"] {
  const recent = new LRUCache<string, { destination: Destination }>({
    maxSize: MAX_REMEMBERED_CHARACTERS,
    sizeCalculation: (_, sitePath) => sitePath.length + 1,
    memoMethod: (sitePath) => ({ destination: locate(sitePath) }),
  });
  return (sitePath) => recent.memo(sitePath).destination;
}

export function openReleases(setup: RenderSetup): Releases {
  const maps = byLang((lang) => siteMapOf(setup, lang));
  const fileOf = (sitePath: string): string =>
    path.resolve(setup.mirror, `.${sitePath.slice(SECTIONS_PATH.length)}`);
  const read = (sitePath: string): string => readFileSync(fileOf(sitePath), "utf8");

  const containerOf = (section: string): Container => {
    const file = fileOf(buildFilePath(maps.hu, section, SERVER_FILE));
    return process.getBuiltinModule("node:module").createRequire(file)(file) as Container;
  };

  return {
    setup,
    maps,
    i18n: byLang(createSharedI18n),
    locate: rememberRecent(createLocator(maps.hu)),
    matchResource: createResourceMatcher(setup),
    modules: createModuleLoader(Object.keys(maps.hu.sections), containerOf),
    readText: once(read),
    readJson: once((sitePath): unknown => JSON.parse(read(sitePath))) as Releases["readJson"],
  };
}
