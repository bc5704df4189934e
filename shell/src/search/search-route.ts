import { definePage } from "labsite/section";
import { fetchResults } from "./fetch-results";
import { MAX_QUERY_LENGTH } from "./find-entries";
import { SearchPage, type SearchData } from "./search-page";
import { readSearchRequest } from "./search-request";

export default definePage<SearchData>({
  async loader({ query, api, site, defer, skipCache }) {
    const request = readSearchRequest(query);
    if (query.size > 0) skipCache();
    if (request.q.length > MAX_QUERY_LENGTH)
      return { request: { q: request.q.slice(0, MAX_QUERY_LENGTH) }, results: null };
    return { request, results: await defer(fetchResults(api, site, request)) };
  },
  head: ({ data: { request }, t }) => ({
    title: request.q.trim() ? `${request.q} · ${t("search.title")}` : t("search.title"),
    description: t("search.hint"),
    noIndex: true,
  }),
  Component: SearchPage,
});
