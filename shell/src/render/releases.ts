import { readFileSync } from "node:fs";
import path from "node:path";
import { SECTIONS_PATH, SERVER_FILE } from "@labsite/shared/host/release";
import { byLang, type Lang } from "labsite/section";
import { buildFilePath, createLocator, type Destination, type SiteMap } from "../app/site-map";
import { createModuleLoader, type Container, type ModuleLoader } from "../federation/create-module-loader";
import { createResourceMatcher, type ResourceMatcher } from "./answer-resource";
import type { RenderSetup } from "./renderer-contract";

/** The set of releases that one worker serves. Its files never change, so each is read once. */
export interface Releases {
  setup: RenderSetup;
  maps: Record<Lang, SiteMap>;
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
    locate: createLocator(maps.hu),
    matchResource: createResourceMatcher(setup),
    modules: createModuleLoader(Object.keys(maps.hu.sections), containerOf),
    readText: once(read),
    readJson: once((sitePath): unknown => JSON.parse(read(sitePath))) as Releases["readJson"],
  };
}
