import { errorReply } from "labsite/section";
import { findEntries, MAX_QUERY_LENGTH } from "../../search/find-entries";
import { readSearchRequest } from "../../search/search-request";
import type { Visit } from "../visit";
import { listedPages, searchEntries } from "./published";
import { sitemap } from "./sitemap";

const textReply = (text: string, type: string): Response =>
  new Response(text, { headers: { "content-type": `${type}; charset=utf-8` } });

/** The shell's resources, by the module name that it declares. Unlike a section's, they see every release. */
export const ownResources: Record<string, (visit: Visit, query: URLSearchParams) => Response> = {
  "./search"({ releases, site }, query) {
    const request = readSearchRequest(query);
    if (request.q.length > MAX_QUERY_LENGTH)
      return errorReply(400, `A search may have ${MAX_QUERY_LENGTH} characters at most.`);
    return Response.json(findEntries(searchEntries(releases, site.lang), request), {
      headers: { "cache-control": "no-store" },
    });
  },
  "./search-entries": ({ releases, site }) => Response.json({ entries: searchEntries(releases, site.lang) }),
  "./sitemap": ({ releases, site }) => textReply(sitemap(site, listedPages(releases)), "application/xml"),
  "./robots": ({ site }) =>
    textReply(
      `User-agent: *\nAllow: /\n\nSitemap: ${site.origin}${site.basePath}/sitemap.xml\n`,
      "text/plain",
    ),
};
