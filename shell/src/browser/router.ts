import { basenameOf, splitPath } from "@labsite/shared";
import type { LinkTargets } from "@labsite/shared/runtime";
import { createBrowserRouter, matchPath, matchRoutes, type DataRouter } from "react-router-dom";
import { createRoutes, loadMatched } from "../app/create-routes";
import { loadPage, type LoadedPage } from "../app/load-page";
import type { Platform } from "../app/platform";
import type { OwnedRoute } from "../app/site-map";
import { SHELL } from "../release/release";
import { pageLanguage } from "../routing/route-table";
import type { BrowserPlatform } from "./browser-platform";
import { loadDocument, wasJustReloaded } from "./load-document";

/**
 * Places are saved by the history entry's key, and the router calls every entry that it did not make
 * "default". A new visit would then inherit the place of another.
 */
function nameHistoryEntry(): void {
  if (!history.state) history.replaceState({ key: Math.random().toString(36).slice(2) }, "");
}

export function createRouter(platform: BrowserPlatform, page: LoadedPage): DataRouter {
  nameHistoryEntry();
  addEventListener("popstate", nameHistoryEntry);

  const { site, map } = platform;
  const basename = basenameOf(site, splitPath(site, location.pathname)?.lang ?? site.lang);
  const routes = createRoutes(map, async (args, route) => {
    const { pathname } = new URL(args.request.url);
    const loaded = await platform.loadMap().then(
      () => (canShow(platform, pathname) ? loadMatched(platform, args, route) : null),
      (error: unknown): LoadedPage => {
        platform.onFailure(SHELL, "loading the site map", error);
        return { status: 500 };
      },
    );
    const to = router.state.navigation.location ?? router.state.location;
    if (loaded && (!platform.isOutdated || wasJustReloaded(to))) return loaded;
    args.request.signal.throwIfAborted();
    return loadDocument(to);
  });
  const id = matchRoutes(routes, location, basename)?.at(-1)?.route.id ?? "*";
  const router = createBrowserRouter(routes, { basename, hydrationData: { loaderData: { [id]: page } } });
  return router;
}

export function routeAt({ site, locate }: Platform, pathname: string): OwnedRoute | null {
  const destination = locate(splitPath(site, pathname)?.path ?? "");
  return typeof destination === "object" ? destination : null;
}

/** Whether this document can show the page. Another language is another document, and a private page needs its own headers. */
function canShow(platform: BrowserPlatform, pathname: string): boolean {
  const { site } = platform;
  const target = splitPath(site, pathname);
  if (!target) return false;
  if (pathname === location.pathname) return true;
  const route = routeAt(platform, pathname);
  // The outline lacks the content pages, so any path that does not look like a file may be one.
  const mayBePage = !platform.hasWholeMap && !platform.locate(target.path) && !/\.\w+$/.test(pathname);
  return (
    (route ? !route.private : mayBePage) &&
    !routeAt(platform, location.pathname)?.private &&
    target.lang === splitPath(site, location.pathname)?.lang &&
    pageLanguage(route ?? undefined, target, site.languages) === site.lang
  );
}

export function linkTargets(router: DataRouter, platform: BrowserPlatform): LinkTargets {
  const { site } = platform;

  /** The loader fills the caches of code, styles, translations, documents and API replies. */
  async function prefetch({ pathname, search }: URL): Promise<void> {
    if (pathname === splitPath(site, location.pathname)?.path) return;
    await platform.loadMap();
    const route = platform.locate(pathname);
    if (!route || typeof route !== "object") return;
    const params = matchPath(route.path, decodeURI(pathname))?.params ?? {};
    // Ignore a failure on hover: the click loads the page again, and shows it then.
    await loadPage({ ...platform, patienceMs: undefined, onFailure: () => undefined }, route, {
      params,
      search,
    });
  }

  return {
    routerPath: ({ pathname, search, hash }) =>
      canShow(platform, pathname) ? splitPath(site, pathname)?.path + search + hash : null,
    navigate: (path, options) => void router.navigate(path, options),
    prefetch: (path) => void prefetch(new URL(path, location.origin)).catch(() => undefined),
  };
}
