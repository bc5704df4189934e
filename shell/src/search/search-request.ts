/** The same in the page's URL and the API's. */
export interface SearchRequest {
  q: string;
  /** Asks for one group alone. */
  group?: string;
  /** Counted from 1. */
  page?: number;
}

export function readSearchRequest(query: URLSearchParams): SearchRequest {
  const group = query.get("group") ?? undefined;
  const page = query.get("page") ?? "";
  return { q: query.get("q") ?? "", group, page: group && /^[1-9]\d{0,5}$/.test(page) ? Number(page) : 1 };
}

export function searchParameters({ q, group, page = 1 }: SearchRequest): Record<string, string> {
  return { q, ...(group && { group }), ...(page > 1 && { page: String(page) }) };
}

export function searchPath(request: SearchRequest): string {
  return `/search?${new URLSearchParams(searchParameters(request)).toString()}`;
}
