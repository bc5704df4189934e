import { splitPath } from "@labsite/shared";
import { errorReply, LANGUAGES } from "labsite/section";
import { pageLanguage } from "../routing/route-table";
import { answerResource } from "./answer-resource";
import { createPageRenderer } from "./page-renderer";
import { openReleases } from "./releases";
import type { Rendered, Renderer, RenderHost, RenderRequest, RenderSetup } from "./renderer-contract";
import { startVisit } from "./start-visit";
import { trial } from "./trial";
import type { Visit } from "./visit";

async function renderedOf(response: Response, { cache }: Visit): Promise<Rendered> {
  const cacheable = response.ok && !response.headers.get("cache-control")?.includes("no-store");
  return {
    status: response.status,
    headers: Object.fromEntries(response.headers),
    body: new Uint8Array(await response.arrayBuffer()),
    cache: cacheable ? cache : "never",
  };
}

export function createRenderer(setup: RenderSetup): Renderer {
  const releases = openReleases(setup);
  const { settings } = setup;
  const renderPage = createPageRenderer(releases);

  async function answer(
    request: RenderRequest,
    host: RenderHost | null,
  ): Promise<{ rendered: Rendered; visit: Visit }> {
    const url = new URL(settings.origin + request.url);
    const { lang: urlLang, path } = splitPath(settings, url.pathname) ?? {
      lang: settings.defaultLang,
      path: null,
    };
    const destination = path === null || request.errorPage ? null : releases.locate(path);
    const route = typeof destination === "object" ? (destination ?? undefined) : undefined;
    const isApi = path?.startsWith("/v1/") && !request.errorPage;

    const askedLang = isApi ? LANGUAGES.find((lang) => lang === url.searchParams.get("lang")) : undefined;
    const visit = startVisit(releases, request, askedLang ?? pageLanguage(route, path ?? "", urlLang), host);

    const response =
      (path !== null && destination === "server" ? await answerResource(visit, path, url.search) : null) ??
      (isApi ? errorReply(setup.incomplete ? 503 : 404, "The API has no such call.") : null);
    // A visitor who follows a link to a missing feed or file gets the site's own page.
    if (response && (isApi || response.status !== 404))
      return { rendered: await renderedOf(response, visit), visit };

    const problem = request.errorPage ?? (path === null || response ? 404 : undefined);
    return { rendered: await renderPage(visit, { url, urlLang, route, problem }), visit };
  }

  return {
    render: async (request, host) => (await answer(request, host)).rendered,
    trial: (section, today) =>
      trial(releases, section, async (url) => (await answer({ url, today }, null)).visit.failures),
  };
}
