import { basenameOf, byLanguage } from "@labsite/shared";
import type { Language } from "labsite/section";
import { createStaticHandler, type StaticHandler, type StaticHandlerContext } from "react-router-dom";
import { createRoutes, loadMatched, NOT_FOUND_PATH } from "../app/create-routes";
import type { LoadedPage, Problem } from "../app/load-page";
import { loadCatalog } from "../app/section-context";
import type { OwnedRoute } from "../app/site-map";
import { SHELL } from "../release/release";
import type { SiteView } from "../release/site-view";
import { declaredSearch } from "../routing/route-table";
import { containFailures } from "./contain-failures";
import { renderDocument } from "./render-document";
import type { Rendered } from "./renderer-contract";
import type { Visit } from "./visit";

interface PageRequest {
  url: URL;
  urlLang: Language;
  route: OwnedRoute | undefined;
  /** Shows this problem whatever the URL matches, with no script. */
  problem: Problem | undefined;
}

/** Runs the router's loaders for a URL, and renders the document. */
export function createPageRenderer({
  setup: { settings },
  outline,
}: SiteView): (visit: Visit, request: PageRequest) => Promise<Omit<Rendered, "used">> {
  const handlers = byLanguage(settings.languages, (lang) =>
    createStaticHandler(
      createRoutes(outline, (args, route) => loadMatched(args.context as Visit, args, route)),
      { basename: basenameOf(settings, lang) },
    ),
  );

  return async (visit, { url, urlLang, route, problem }) => {
    const handler = handlers[urlLang] as StaticHandler;
    // Only what the cache's key holds may change the page.
    const search = declaredSearch(route?.query, url.search);
    const pathname = problem ? basenameOf(settings, urlLang).replace(/\/?$/, NOT_FOUND_PATH) : url.pathname;

    await loadCatalog(visit, SHELL, visit.site.lang);
    const result = await handler.query(new Request(url.origin + pathname + search), {
      requestContext: visit,
    });
    if (result instanceof Response) {
      return {
        status: result.status,
        headers: Object.fromEntries(result.headers),
        body: new Uint8Array(),
        cache: "never",
      };
    }

    const id = result.matches.at(-1)?.route.id ?? "";
    const loaded: LoadedPage = problem ? { status: problem } : (result.loaderData[id] as LoadedPage);
    const { page, document } = await containFailures(visit, loaded, (page, brokenSlots) => {
      const context: StaticHandlerContext = { ...result, loaderData: { [id]: page } };
      return renderDocument(visit, {
        context,
        page,
        brokenSlots,
        search,
        hydrates: !problem,
        isPrivate: Boolean(route?.private),
      });
    });
    return { status: page.status, ...document, cache: page.status === 200 ? visit.cache : "never" };
  };
}
