import { basenameOf, splitPath } from "@labsite/shared";
import type { LinkTargets } from "@labsite/shared/runtime";
import { createBrowserRouter, matchPath, matchRoutes, type DataRouter } from "react-router-dom";
import { createRoutes } from "../app/create-routes";
import { loadPage, type LoadedPage } from "../app/load-page";
import type { Platform } from "../app/platform";
import type { OwnedRoute } from "../app/site-map";
import { pageLanguage } from "../routing/route-table";

/**
 * Places are saved by the history entry's key, and the router calls every entry that it did not make
 * "default". A new visit would then inherit the place of another.
 */
function nameHistoryEntry(): void {
  if (!history.state) history.replaceState({ key: Math.random().toString(36).slice(2) }, "");
}

export function createRouter(platform: Platform, page: LoadedPage): DataRouter {
  nameHistoryEntry();
  addEventListener("popstate", nameHistoryEntry);

  const { site, map } = platform;
  const basename = basenameOf(site, splitPath(site, location.pathname)?.lang ?? site.lang);
  const routes = createRoutes(map, () => platform);
  const id = matchRoutes(routes, location, basename)?.at(-1)?.route.id ?? "*";
  return createBrowserRouter(routes, { basename, hydrationData: { loaderData: { [id]: page } } });
}

export function routeAt({ site, locate }: Platform, pathname: string): OwnedRoute | null {
  const destination = locate(splitPath(site, pathname)?.path ?? "");
  return typeof destination === "object" ? destination : null;
}

export function linkTargets(router: DataRouter, platform: Platform): LinkTargets {
  const { site } = platform;
  // A visitor who only hovers has asked for nothing, so a failure is theirs to meet on a click.
  const quietly: Platform = { ...platform, patienceMs: undefined, onFailure: () => undefined };

  return {
    routerPath({ pathname, search, hash }) {
      const target = splitPath(site, pathname);
      if (!target) return null;
      if (pathname === location.pathname) return target.path + search + hash;
      const route = routeAt(platform, pathname);
      // Another language is another document, and a private page needs its own headers.
      const sameDocument =
        route &&
        !route.private &&
        !routeAt(platform, location.pathname)?.private &&
        basenameOf(site, target.lang) === router.basename &&
        pageLanguage(route, target.path, target.lang) === site.lang;
      return sameDocument ? target.path + search + hash : null;
    },

    navigate: (path, options) => void router.navigate(path, options),

    // The loader fills the caches of code, styles, translations, documents and API replies.
    prefetch(path) {
      const { pathname, search } = new URL(path, location.origin);
      const route = platform.locate(pathname);
      const here = splitPath(site, location.pathname)?.path;
      if (!route || typeof route !== "object" || pathname === here) return;
      const params = matchPath(route.path, decodeURI(pathname))?.params ?? {};
      loadPage(quietly, route, { params, search }).catch(() => undefined);
    },
  };
}
