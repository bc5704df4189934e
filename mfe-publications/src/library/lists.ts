/** The lists of papers, and where each is found. Pages count from 0, but from 1 in a page's URL. */

const FILTER_NAMES = ["q", "year", "type", "member", "sort"] as const;
export type Filters = Partial<Record<(typeof FILTER_NAMES)[number], string>>;

/** A search has its filters in the query. Any other list has only `member` and `year`, in its path. */
export interface List extends Filters {
  isSearch?: boolean;
}

export const MAX_QUERY_LENGTH = 200;
/** The one value of `sort`. Without it a list is newest first. */
export const BY_RELEVANCE = "relevance";
export const FEED_PATH = "/publications/feed.xml";

/** Stands for the year of papers that have none. */
export const UNDATED = "undated";

export const yearOf = ({ year }: { year?: number }): string => String(year ?? UNDATED);
export const isYear = (text: string): boolean => /^\d{1,4}$/.test(text) || text === UNDATED;
export const isTooLong = ({ q = "" }: Filters): boolean => q.length > MAX_QUERY_LENGTH;

/** A year's own page holds all of it, within what one render can take. */
export function pageSize({ year, isSearch }: List): number {
  return year && !isSearch ? 400 : 20;
}

export function readFilters(query: { get: (name: string) => unknown }): Filters {
  const filters: Filters = Object.fromEntries(
    FILTER_NAMES.flatMap((name) => {
      const value = query.get(name);
      return typeof value === "string" && value.trim() ? [[name, value.trim()]] : [];
    }),
  );
  if (!filters.q || filters.sort !== BY_RELEVANCE) delete filters.sort;
  return filters;
}

export function queryOf(filters: Filters): Record<string, string> {
  return readFilters({ get: (name) => filters[name as keyof Filters] });
}

function withQuery(path: string, query: Record<string, string>): string {
  const text = new URLSearchParams(query).toString();
  return text ? `${path}?${text}` : path;
}

function folder({ member, year }: List): string {
  return `/publications${member ? `/author/${encodeURIComponent(member)}` : ""}${year ? `/year/${year}` : ""}`;
}

export function listPath(list: List, page = 0): string {
  if (!list.isSearch) return folder(list) + (page > 0 ? `/page/${page + 1}` : "");
  return withQuery("/publications", { ...queryOf(list), ...(page > 0 && { page: String(page + 1) }) });
}

export function listApiPath(list: List, page: number): string {
  return `/v1${folder(list)}/${page}`;
}

export function bibPath(list: List): string {
  return list.isSearch ? withQuery("/publications/papers.bib", queryOf(list)) : `${folder(list)}/papers.bib`;
}

export function paperPath(id: string, file?: "paper.pdf" | "citation.ris"): string {
  return `/publications/paper/${encodeURIComponent(id)}${file ? `/${file}` : ""}`;
}
