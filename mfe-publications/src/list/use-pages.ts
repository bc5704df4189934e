import { useApi, useHistoryState } from "labsite/section";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { listPath, type List } from "../library/lists";
import { fetchListPage, type ListPage } from "./fetch-list-page";
import type { ListStart } from "./load-list";
import { extendPages, loadedPages } from "./loaded-pages";

export interface Pages {
  pages: ListPage[];
  hasMore: boolean;
  isLoading: boolean;
  /** Appends the next page, or joins the load under way. Gives all the pages, or null at the end and on a failure. */
  loadNext: () => Promise<ListPage[] | null>;
}

export function usePages(list: List, firstIndex: number, { first, held }: ListStart): Pages {
  const api = useApi();
  const path = listPath(list, firstIndex);
  const loaded = (): ListPage[] => held?.slice(firstIndex) ?? loadedPages(api).get(path) ?? [first];
  const [count, setCount] = useHistoryState(`pages of ${path}`, 1);
  const [pages, setPages] = useState(() => loaded().slice(0, count));
  const [isLoading, setLoading] = useState(false);
  const latest = useRef(pages);
  const underWay = useRef<Promise<ListPage[] | null>>(null);

  const continuesAfter = (shown: ListPage[]): boolean => {
    const { total, publications } = shown.at(-1) ?? first;
    const papers = shown.reduce((sum, page) => sum + page.publications.length, 0);
    return firstIndex * first.pageSize + papers < total && publications.length > 0;
  };

  const growTo = async (length: number): Promise<ListPage[] | null> => {
    setLoading(true);
    try {
      const all = await extendPages(loaded(), length, (index, query) =>
        fetchListPage(api, list, firstIndex + index, query),
      );
      loadedPages(api).set(path, all);
      latest.current = all.slice(0, length);
      setPages(latest.current);
      setCount((wanted) => Math.max(wanted, length));
      return latest.current;
    } catch (error) {
      console.error(error);
      return null;
    } finally {
      setLoading(false);
    }
  };

  const loadNext: Pages["loadNext"] = () => {
    if (!continuesAfter(latest.current)) return Promise.resolve(null);
    const length = Math.max(count, latest.current.length + 1);
    return (underWay.current ??= growTo(length).finally(() => (underWay.current = null)));
  };

  // After a reload the count comes back, but the pages have to be fetched.
  const catchUp = useEffectEvent(loadNext);
  useEffect(() => {
    if (pages.length < count) void catchUp();
  }, [pages, count]);

  // A search makes a list for each keystroke, so it is cached only once it has grown.
  useEffect(() => {
    if (!list.isSearch && !loadedPages(api).has(path)) loadedPages(api).set(path, [first]);
  }, [api, list, path, first]);

  return { pages, hasMore: continuesAfter(pages), isLoading, loadNext };
}
