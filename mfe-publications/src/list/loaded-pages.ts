import type { Api } from "labsite/section";
import { listPath, type List } from "../library/lists";
import { fetchListPage, type ListPage } from "./fetch-list-page";

const caches = new WeakMap<Api, Map<string, ListPage[]>>();

/**
 * The pages that this document has loaded, by the path of the list's first. Unlike the API client's
 * cache, it has those that came in the server's HTML. Only components write to it, and only in the browser.
 */
export function loadedPages(api: Api): Map<string, ListPage[]> {
  const cache = caches.get(api) ?? new Map<string, ListPage[]>();
  caches.set(api, cache);
  return cache;
}

export async function openList(api: Api, list: List, page: number): Promise<ListPage> {
  return loadedPages(api).get(listPath(list, page))?.[0] ?? fetchListPage(api, list, page);
}

/**
 * Adds pages until there are `length`. If the list has changed since the earlier ones came, papers have
 * moved across the page breaks and some would be skipped, so all the pages are fetched again.
 */
export async function extendPages(
  pages: ListPage[],
  length: number,
  fetchPage: (index: number, query?: Record<string, string>) => Promise<ListPage>,
): Promise<ListPage[]> {
  if (pages.length >= length) return pages;
  const indexes = Array.from({ length }, (_, index) => index);
  const extended = await Promise.all(indexes.map(async (index) => pages[index] ?? fetchPage(index)));
  if (extended.every(({ version }) => version === extended[0]?.version)) return extended;

  // The parameter means nothing to the server: a new URL gets past every cache.
  const query = { fresh: String(Date.now()) };
  return Promise.all(indexes.map((index) => fetchPage(index, query)));
}
