import type { PublishedSearchEntry } from "@labsite/shared/host/release";
import type { Api, Site } from "labsite/section";
import { findEntries, type SearchResults } from "./find-entries";

/** A server searches for the browser. An export has none, so there the browser fetches the entries. */
export async function fetchResults(api: Api, site: Site, query: string): Promise<SearchResults> {
  if (!query.trim()) return { groups: [] };
  if (!site.exported) return api.get<SearchResults>("/v1/search", { q: query });
  const { entries } = await api.get<{ entries: PublishedSearchEntry[] }>("/v1/search-entries");
  return findEntries(entries, query);
}
