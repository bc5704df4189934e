import { splitPath } from "@labsite/shared";
import type { LoaderFunctionArgs, RouteObject } from "react-router-dom";
import { Layout } from "../frame/layout";
import { declaredSearch } from "../routing/route-table";
import { loadPage, type LoadedPage } from "./load-page";
import { PageView } from "./page-view";
import type { Platform } from "./platform";
import { routesOf, type OwnedRoute, type SiteMap } from "./site-map";

export const NOT_FOUND_PATH = "/page-not-found";

/** One route for each that a section declares. None loads any code before its loader runs. */
export function createRoutes(
  map: SiteMap,
  platformOf: (args: LoaderFunctionArgs) => Platform,
): RouteObject[] {
  const pageRoute = (route: OwnedRoute): RouteObject => ({
    id: route.path,
    path: route.path,
    Component: PageView,
    loader(args): LoadedPage | Promise<LoadedPage> {
      const platform = platformOf(args);
      const { pathname, search } = new URL(args.request.url);
      if (platform.locate(splitPath(platform.site, pathname)?.path ?? "") === "off") return { status: 404 };
      return loadPage(platform, route, { params: args.params, search });
    },
    shouldRevalidate: ({ currentUrl, nextUrl }) =>
      currentUrl.href === nextUrl.href ||
      currentUrl.pathname !== nextUrl.pathname ||
      declaredSearch(route.reloadOn, currentUrl.search) !== declaredSearch(route.reloadOn, nextUrl.search),
  });

  const problemRoute = (path: string, page: LoadedPage): RouteObject => ({
    id: path,
    path,
    Component: PageView,
    loader: () => page,
  });

  return [
    {
      id: "layout",
      Component: Layout,
      children: [
        problemRoute(NOT_FOUND_PATH, { status: 404 }),
        ...routesOf(map).map(pageRoute),
        problemRoute("*", { status: map.incomplete ? 503 : 404 }),
      ],
    },
  ];
}
