import { definePage, type Deferred } from "labsite/section";
import { fetchResults } from "./fetch-results";
import { MAX_QUERY_LENGTH, type SearchResults } from "./find-entries";
import { SearchPage } from "./search-page";

export interface SearchData {
  query: string;
  /** Null when the query is too long. */
  results: Deferred<SearchResults> | null;
}

export default definePage<SearchData>({
  async loader({ query: parameters, api, site, defer, skipCache }) {
    const query = parameters.get("q") ?? "";
    if (query) skipCache();
    if (query.length > MAX_QUERY_LENGTH) return { query: query.slice(0, MAX_QUERY_LENGTH), results: null };
    return { query, results: await defer(fetchResults(api, site, query)) };
  },
  head: ({ t }) => ({ title: t("search.title"), description: t("search.hint"), noIndex: true }),
  Component: SearchPage,
});
