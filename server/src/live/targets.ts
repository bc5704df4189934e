import { splitPath } from "@labsite/shared";
import {
  createMatcher,
  declaredSearch,
  MAPS_PATH,
  pageLanguage,
  withoutTrailingSlash,
  type ReleaseIndex,
  type ReleaseRoute,
  type RenderSetup,
  type SiteView,
} from "@labsite/shell";
import type { Language } from "labsite/section";
import type { Lane } from "./render-queue";

/** What a request asks for, as far as the main thread needs to know. */
export interface Target {
  /** The path as requested, with the part of the query that matters. The cache's key. */
  url: string;
  /** With no base path, language prefix or trailing slash. */
  path: string;
  search: string;
  lang: Language;
  route: Pick<ReleaseRoute, "path" | "private" | "acceptsForm"> | undefined;
  lane: Lane;
}

export const isApiPath = (path: string): boolean => path.startsWith("/v1/");

const listedPaths = new WeakMap<ReleaseIndex, Set<string>>();

function pathsIn(index: ReleaseIndex): Set<string> {
  const paths =
    listedPaths.get(index) ?? new Set([...index.pages, ...index.resources].map(({ path }) => path));
  listedPaths.set(index, paths);
  return paths;
}

export function createTargets(
  { settings, releases }: RenderSetup,
  indexes: ReleaseIndex[],
): (url: URL, view: SiteView) => Target {
  const matchResource = createMatcher(releases.flatMap(({ resources }) => resources));
  const listed = indexes.map(pathsIn);

  return ({ pathname, search: given }, { locate }) => {
    const inSite = splitPath(settings, pathname);
    const { lang, path } = inSite ?? { lang: settings.defaultLang, path: pathname };
    const found = inSite && locate(path);
    const page = found && typeof found === "object" ? found : undefined;
    const isSiteFile = !page && (path.startsWith(MAPS_PATH) || /^\/sitemap(-\d+)?\.xml$/.test(path));
    const search = page || isSiteFile ? declaredSearch(page?.query, given) : given;
    const plain =
      !search || (isApiPath(path) && settings.languages.some((each) => search === `?lang=${each}`));
    return {
      url: pathname + search,
      path: withoutTrailingSlash(path),
      search,
      lang: pageLanguage(page, { path, lang }, settings.languages),
      route: page ?? (found === "server" ? matchResource(path)?.entry : undefined),
      lane: page?.private
        ? "private"
        : plain && (listed.some((paths) => paths.has(path)) || isSiteFile)
          ? "listed"
          : "other",
    };
  };
}
