import { splitPath } from "@labsite/shared";
import type { LoaderFunctionArgs, RouteObject } from "react-router-dom";
import { Layout } from "../frame/layout";
import { declaredSearch, isContentPage } from "../routing/route-table";
import { loadPage, type LoadedPage } from "./load-page";
import { PageView } from "./page-view";
import type { Platform } from "./platform";
import { routesOf, type OwnedRoute, type SiteMap } from "./site-map";

export const NOT_FOUND_PATH = "/page-not-found";

/** The page for a URL that the router has matched. A content page outranks the route that it gives. */
export function loadMatched(
  platform: Platform,
  { request, params }: LoaderFunctionArgs,
  route?: OwnedRoute,
): LoadedPage | Promise<LoadedPage> {
  const { pathname, search } = new URL(request.url);
  const found = platform.locate(splitPath(platform.site, pathname)?.path ?? "");
  if (found === "off") return { status: 404 };
  if (found && found !== "server" && isContentPage(found))
    return loadPage(platform, found, { params: {}, search });
  return route
    ? loadPage(platform, route, { params, search })
    : { status: platform.map.incomplete ? 503 : 404 };
}

/** One route for each that a build declares, and one for all other paths. None loads any code before its loader runs. */
export function createRoutes(
  outline: SiteMap,
  load: (args: LoaderFunctionArgs, route?: OwnedRoute) => LoadedPage | Promise<LoadedPage>,
): RouteObject[] {
  const pageRoute = (path: string, route?: OwnedRoute): RouteObject => ({
    id: path,
    path,
    Component: PageView,
    loader: (args) => load(args, route),
    shouldRevalidate: ({ currentUrl, nextUrl }) =>
      currentUrl.href === nextUrl.href ||
      currentUrl.pathname !== nextUrl.pathname ||
      declaredSearch(route?.reloadOn, currentUrl.search) !== declaredSearch(route?.reloadOn, nextUrl.search),
  });

  return [
    {
      id: "layout",
      Component: Layout,
      children: [
        { ...pageRoute(NOT_FOUND_PATH), loader: (): LoadedPage => ({ status: 404 }) },
        ...routesOf(outline).map((route) => pageRoute(route.path, route)),
        pageRoute("*"),
      ],
    },
  ];
}
