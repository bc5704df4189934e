import type { Api } from "labsite/section";
import { listPath, type List } from "../library/lists";
import { fetchListPage, type ListPage } from "./fetch-list-page";

interface ShownList {
  first: ListPage;
  /** By history entry, so that Back finds the list as long as it was left. */
  appended: Map<string, ListPage[]>;
}

/** Only effects write here, so on the server it stays empty. */
const shownLists = new WeakMap<Api, Map<string, ShownList>>();

export function shownList(api: Api, list: List, page: number): ShownList | undefined {
  return shownLists.get(api)?.get(listPath(list, page));
}

export function rememberList(api: Api, path: string, first: ListPage): ShownList {
  const lists = shownLists.get(api) ?? new Map<string, ShownList>();
  const shown = lists.get(path) ?? { first, appended: new Map<string, ListPage[]>() };
  shownLists.set(api, lists.set(path, shown));
  return shown;
}

/** A page that came inside the server's HTML is not in the API client's cache, but is not asked for again. */
export async function openList(api: Api, list: List, page: number): Promise<ListPage> {
  return shownList(api, list, page)?.first ?? fetchListPage(api, list, page);
}
