import { useApi } from "labsite/section";
import { useEffect, useRef, useState } from "react";
import { useLocation } from "react-router-dom";
import { listPath, type List } from "../library/lists";
import { fetchListPage, type ListPage } from "./fetch-list-page";
import type { ListStart } from "./load-list";
import { rememberList, shownList } from "./shown-lists";

export interface Pages {
  pages: ListPage[];
  hasMore: boolean;
  isLoading: boolean;
  /** Appends the next page, or joins the load under way. Gives null at the end and on a failure. */
  loadNext: () => Promise<ListPage | null>;
}

export function usePages(list: List, firstIndex: number, { first, held }: ListStart): Pages {
  const api = useApi();
  const { key: visit } = useLocation();
  const path = listPath(list, firstIndex);
  const [appended, setAppended] = useState(() => shownList(api, list, firstIndex)?.appended.get(visit) ?? []);
  const [isLoading, setLoading] = useState(false);
  const latest = useRef(appended);
  const underWay = useRef<Promise<ListPage | null>>(null);

  useEffect(() => {
    if (!list.isSearch || appended.length > 0) rememberList(api, path, first).appended.set(visit, appended);
  }, [api, list, path, first, visit, appended]);

  const continuesAfter = (pages: ListPage[]): boolean => {
    const loaded = [first, ...pages].reduce((sum, page) => sum + page.publications.length, 0);
    return firstIndex * first.pageSize + loaded < first.total && pages.at(-1)?.publications.length !== 0;
  };

  const append = async (): Promise<ListPage | null> => {
    const index = firstIndex + 1 + latest.current.length;
    setLoading(true);
    try {
      const page = held?.[index] ?? (await fetchListPage(api, list, index));
      latest.current = [...latest.current, page];
      setAppended(latest.current);
      return page;
    } catch (error) {
      console.error(error);
      return null;
    } finally {
      setLoading(false);
    }
  };

  return {
    pages: [first, ...appended],
    hasMore: continuesAfter(appended),
    isLoading,
    loadNext() {
      if (!continuesAfter(latest.current)) return Promise.resolve(null);
      return (underWay.current ??= append().finally(() => (underWay.current = null)));
    },
  };
}
