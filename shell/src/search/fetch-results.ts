import type { Api, Site } from "labsite/section";
import { findEntries, type SearchResults } from "./find-entries";
import type { SearchIndex } from "./search-index";
import { searchParameters, type SearchRequest } from "./search-request";

/** A server searches for the browser. An export has none, so there the browser fetches the entries. */
export async function fetchResults(api: Api, site: Site, request: SearchRequest): Promise<SearchResults> {
  if (!request.q.trim()) return { groups: [] };
  if (!site.exported) return api.get<SearchResults>("/v1/search", searchParameters(request));
  return findEntries(await api.get<SearchIndex>("/v1/search-entries"), request);
}
