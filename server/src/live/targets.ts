import { splitPath } from "@labsite/shared";
import {
  createMatcher,
  declaredSearch,
  MAPS_PATH,
  pageLanguage,
  withoutTrailingSlash,
  type Release,
  type ReleaseIndex,
  type ReleaseRoute,
  type Settings,
} from "@labsite/shell";
import type { Lang } from "labsite/section";
import type { Lane } from "./render-queue";

/** What a request asks for, as far as the main thread needs to know. */
export interface Target {
  /** The path as requested, with the part of the query that matters. The cache's key. */
  url: string;
  /** With no base path, language prefix or trailing slash. */
  path: string;
  search: string;
  lang: Lang;
  route: Pick<ReleaseRoute, "path" | "private" | "acceptsForm"> | undefined;
  lane: Lane;
}

export const isApiPath = (path: string): boolean => path.startsWith("/v1/");

export function createTargets(
  settings: Settings,
  releases: Release[],
  indexes: ReleaseIndex[],
): (url: URL) => Target {
  const match = createMatcher(
    releases.flatMap(({ routes, resources }) => [
      ...resources.map(({ path }) => ({ path, page: undefined })),
      ...routes.map((page) => ({ path: page.path, page })),
    ]),
  );
  const listed = new Set(
    indexes.flatMap(({ pages, resources }) => [...pages, ...resources].map(({ path }) => path)),
  );

  return ({ pathname, search: given }) => {
    const inSite = splitPath(settings, pathname);
    const { lang, path } = inSite ?? { lang: settings.defaultLang, path: pathname };
    const entry = inSite ? match(path)?.entry : undefined;
    const page = entry?.page;
    const isSiteFile = !page && (path.startsWith(MAPS_PATH) || /^\/sitemap(-\d+)?\.xml$/.test(path));
    const search = page || isSiteFile ? declaredSearch(page?.query, given) : given;
    const plain = !search || (isApiPath(path) && /^\?lang=(hu|en)$/.test(search));
    return {
      url: pathname + search,
      path: withoutTrailingSlash(path),
      search,
      lang: pageLanguage(page, path, lang),
      route: page ?? entry,
      lane: page?.private ? "private" : plain && (listed.has(path) || isSiteFile) ? "listed" : "other",
    };
  };
}
