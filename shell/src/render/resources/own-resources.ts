import { errorReply, type Site } from "labsite/section";
import { languageOf, mapPath, type PinnedRelease, type SiteMap } from "../../app/site-map";
import { findEntries, MAX_QUERY_LENGTH } from "../../search/find-entries";
import { groupNames, type SearchIndex } from "../../search/search-index";
import { readSearchRequest } from "../../search/search-request";
import type { Visit } from "../visit";
import { listedPages, searchEntries } from "./published";
import { sitemap, sitemapPart } from "./sitemap";

const XML = "application/xml";

const textReply = (text: string, type: string): Response =>
  new Response(text, { headers: { "content-type": `${type}; charset=utf-8` } });

function searchIndex(visit: Visit): SearchIndex {
  const entries = searchEntries(visit);
  return {
    entries,
    // Lazy, since most searches name no group and need not read the other languages.
    get groupNames() {
      return groupNames(
        entries,
        visit.site.languages.flatMap((lang) => searchEntries(visit, lang)),
      );
    },
  };
}

/** The shell's resources, by the module name that it declares. Unlike a section's, they see every release. */
export const ownResources: Record<string, (visit: Visit, query: URLSearchParams) => Response> = {
  "./search"(visit, query) {
    const request = readSearchRequest(query);
    if (request.q.length > MAX_QUERY_LENGTH)
      return errorReply(400, `A search may have ${MAX_QUERY_LENGTH} characters at most.`);
    return Response.json(findEntries(searchIndex(visit), request), {
      headers: { "cache-control": "no-store" },
    });
  },
  "./search-entries": (visit) => Response.json(searchIndex(visit)),
  "./sitemap": (visit) => textReply(sitemap(visit.site, listedPages(visit)), XML),
  "./robots": ({ site }) =>
    textReply(
      `User-agent: *\nAllow: /\n\nSitemap: ${site.origin}${site.basePath}/sitemap.xml\n`,
      "text/plain",
    ),
};

/** With only one language's documents, since their hashes are most of its weight. */
function forBrowser(map: SiteMap, site: Site): SiteMap {
  const sections = Object.entries(map.sections).map(([name, section]): [string, PinnedRelease] => {
    const lang = languageOf(map, name, site);
    const routes = section.routes.map((route) => ({
      ...route,
      page: route.page && { [lang]: route.page[lang] ?? "" },
    }));
    return [name, { ...section, routes }];
  });
  return { ...map, sections: Object.fromEntries(sections) };
}

/** The files whose paths no release declares: the browser's site map, and the parts of a large sitemap. */
export function siteFile(visit: Visit, path: string): Response | null {
  const { outline, locate } = visit.view;
  const lang = visit.site.languages.find((each) => path === mapPath(outline, each));
  if (lang) {
    visit.use("site");
    return Response.json(forBrowser(visit.view.mapIn(lang), { ...visit.site, lang }));
  }
  const number = Number(/^\/sitemap-([1-9]\d*)\.xml$/.exec(path)?.[1]);
  const part =
    number && locate("/sitemap.xml") === "server" && sitemapPart(visit.site, listedPages(visit), number);
  return part ? textReply(part, XML) : null;
}
