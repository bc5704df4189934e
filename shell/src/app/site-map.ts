import { nearestLanguage, type Assets, type Language } from "@labsite/shared";
import { type Site } from "labsite/section";
import { sectionFilePath, type Release, type ReleaseRoute } from "../release/release";
import { createMatcher, withoutTrailingSlash } from "../routing/route-table";

/** The part of a release that the browser needs, in one language. */
export interface PinnedRelease extends Pick<
  Release,
  "build" | "container" | "entry" | "modules" | "routes" | "slots" | "texts"
> {
  /** The languages of its documents, and of its texts. */
  languages: Language[];
  catalogs: Language[];
  resources: string[];
  data: Record<string, string>;
}

/**
 * What the site has, and where. A page's HTML holds only its outline: no content page, document or old
 * path, and only the modules that the page uses. The browser fetches the whole map when it first needs it.
 */
export interface SiteMap {
  /** A hash of the builds, their routes and their texts, which names the whole map's address. */
  key: string;
  sections: Record<string, PinnedRelease>;
  pagesOff: string[];
  /** The old paths that the server redirects. */
  redirects: string[];
  /** A section has not arrived yet, so an unmatched path may be its own. */
  incomplete: boolean;
}

export interface OwnedRoute extends ReleaseRoute {
  section: string;
}

export const MAPS_PATH = "/assets/maps/";

export function mapPath({ key }: SiteMap, lang: Language): string {
  return `${MAPS_PATH}${key}.${lang}.json`;
}

export function pinned(map: SiteMap, section: string): PinnedRelease {
  const release = map.sections[section];
  if (!release) throw new Error(`The site has no section ${section}.`);
  return release;
}

/** The language that a section shows in: the page's, or the nearest that its release holds. */
export function languageOf(
  map: SiteMap,
  section: string,
  site: Pick<Site, "lang" | "defaultLang">,
): Language {
  return nearestLanguage(site.lang, pinned(map, section).languages, site.defaultLang);
}

export function routesOf(map: SiteMap): OwnedRoute[] {
  return Object.entries(map.sections).flatMap(([section, { routes }]) =>
    routes.map((route) => ({ ...route, section })),
  );
}

export function buildFilePath(map: SiteMap, section: string, file: string): string {
  return sectionFilePath(section, `builds/${pinned(map, section).build}/${file}`);
}

/** The site paths of all that a module needs, or with no module, of the section's entry alone. */
export function assetsOf(map: SiteMap, section: string, module?: string): Assets {
  const { entry, modules } = pinned(map, section);
  const own = module ? modules[module] : undefined;
  const paths = (kind: keyof Assets): string[] =>
    [...entry[kind], ...(own?.[kind] ?? [])].map((file) => buildFilePath(map, section, file));
  return { js: paths("js"), css: paths("css") };
}

/** A page of the router; `server` for anything else that the site answers; `off` for a page switched off. */
export type Destination = OwnedRoute | "server" | "off" | null;

export const isServed = (destination: Destination): boolean => destination !== null && destination !== "off";

export function createLocator(map: SiteMap): (path: string) => Destination {
  const matcher = (paths: string[]) => createMatcher(paths.map((path) => ({ path })));
  const off = matcher(map.pagesOff);
  const resource = matcher(Object.values(map.sections).flatMap(({ resources }) => resources));
  // Unlike a route, an old URL matches only in its own letter case: `/Research` may lead to `/research`.
  const moved = new Set(map.redirects.flatMap((path) => [path, encodeURI(path)]).map(withoutTrailingSlash));
  const page = createMatcher(routesOf(map));

  return (url) => {
    const path = url.replace(/[?#].*/s, "");
    if (off(path)) return "off";
    if (/^\/(assets|publications\/files)\//.test(path) || resource(path)) return "server";
    if (moved.has(withoutTrailingSlash(path))) return "server";
    return page(path)?.entry ?? null;
  };
}
