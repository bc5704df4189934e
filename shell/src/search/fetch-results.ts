import type { Api, Site } from "labsite/section";
import type { PublishedSearchEntry } from "../release/release";
import { findEntries, type SearchResults } from "./find-entries";
import { searchParameters, type SearchRequest } from "./search-request";

/** A server searches for the browser. An export has none, so there the browser fetches the entries. */
export async function fetchResults(api: Api, site: Site, request: SearchRequest): Promise<SearchResults> {
  if (!request.q.trim()) return { groups: [] };
  if (!site.exported) return api.get<SearchResults>("/v1/search", searchParameters(request));
  const { entries } = await api.get<{ entries: PublishedSearchEntry[] }>("/v1/search-entries");
  return findEntries(entries, request);
}
