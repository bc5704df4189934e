import { splitPath } from "@labsite/shared";
import { errorReply } from "labsite/section";
import { viewOf } from "../release/site-view";
import { askedLanguage, pageLanguage } from "../routing/route-table";
import { answerResource } from "./answer-resource";
import { createPageRenderer } from "./page-renderer";
import { openReleases, type Loaded } from "./releases";
import type { Rendered, Renderer, RenderHost, RenderRequest, RenderSetup } from "./renderer-contract";
import { startVisit } from "./start-visit";
import { trial } from "./trial";
import type { Visit } from "./visit";

async function renderedOf(response: Response, { cache }: Visit): Promise<Omit<Rendered, "used">> {
  const cacheable = response.ok && !response.headers.get("cache-control")?.includes("no-store");
  return {
    status: response.status,
    headers: Object.fromEntries(response.headers),
    body: new Uint8Array(await response.arrayBuffer()),
    cache: cacheable ? cache : "never",
  };
}

export function createRenderer(setup: RenderSetup, loaded: Loaded): Renderer {
  const releases = openReleases(setup, loaded);
  const { settings } = setup;
  let renderPage: ReturnType<typeof createPageRenderer> | undefined;

  async function answer(
    request: RenderRequest,
    host: RenderHost | null,
  ): Promise<{ rendered: Omit<Rendered, "used">; visit: Visit }> {
    const url = new URL(settings.origin + request.url);
    const { lang: urlLang, path } = splitPath(settings, url.pathname) ?? {
      lang: settings.defaultLang,
      path: null,
    };
    const destination = path === null || request.errorPage ? null : viewOf(setup, request.today).locate(path);
    const route = typeof destination === "object" ? (destination ?? undefined) : undefined;
    const isApi = path?.startsWith("/v1/") && !request.errorPage;

    const askedLang = isApi ? askedLanguage(settings, url) : undefined;
    const visit = startVisit(
      releases,
      request,
      askedLang ?? pageLanguage(route, { path: path ?? "", lang: urlLang }, settings.languages),
      host,
    );
    if (path !== null && !request.errorPage) visit.use(`page ${path}`);

    const response =
      (path !== null && !request.errorPage && !route && destination !== "off"
        ? await answerResource(visit, path, url.search)
        : null) ?? (isApi ? errorReply(setup.incomplete ? 503 : 404, "The API has no such call.") : null);
    // A visitor who follows a link to a missing feed or file gets the site's own page.
    if (response && (isApi || response.status !== 404))
      return { rendered: await renderedOf(response, visit), visit };

    const problem = request.errorPage ?? (path === null || response ? 404 : undefined);
    renderPage ??= createPageRenderer(visit.view);
    return { rendered: await renderPage(visit, { url, urlLang, route, problem }), visit };
  }

  return {
    async render(request, host) {
      const { rendered, visit } = await answer(request, host);
      return { ...rendered, used: [...visit.used] };
    },
    trial: (section, today, onPage) =>
      trial(releases, viewOf(setup, today), section, async (url) => {
        onPage();
        return (await answer({ url, today }, null)).visit;
      }),
  };
}
