import { ApiError, notFound, redirectTo, type Deferred, type LoaderContext } from "labsite/section";
import { isTooLong, isYear, listPath, readFilters, type List } from "../library/lists";
import type { Overview } from "../library/paper";
import { fetchListPage, type ListPage } from "./fetch-list-page";
import { gatherYear } from "./gather-year";
import { openList } from "./loaded-pages";

export interface ListStart {
  first: ListPage;
  /** Every page of a search that ran in the browser. */
  held?: ListPage[];
}

export interface ListData {
  list: List;
  page: number;
  /** Null for a search that is refused. */
  start: Deferred<ListStart> | null;
  /** What the search form offers, on the one page that has it. */
  choices?: Overview;
  memberName?: string;
}

const isWholeList = (list: List, page: number): boolean => listPath(list, page) === listPath({});

function readAddress({ params, query, site }: LoaderContext): { list: List; page: number } {
  const isRoot = !params.member && !params.year && !params.page;
  const filters = isRoot && !site.outsideApi ? readFilters(query) : {};
  if (Object.keys(filters).length > 0) {
    const page = /^[1-9]\d{0,5}$/.test(query.get("page") ?? "") ? Number(query.get("page")) - 1 : 0;
    return { list: { ...filters, isSearch: true }, page };
  }

  const list = { member: params.member, year: params.year };
  if (params.page === "1") throw redirectTo(listPath(list));
  if (!/^[1-9]\d{0,5}$/.test(params.page ?? "1") || (list.year && !isYear(list.year))) throw notFound();
  return { list, page: Number(params.page ?? 1) - 1 };
}

async function fetchStart(list: List, page: number, context: LoaderContext): Promise<ListStart> {
  const { api, site } = context;
  if (list.isSearch && site.exported) {
    const { searchInBrowser } = await import("../search/search-in-browser");
    const held = await searchInBrowser(list, context);
    return { held, first: held[page] ?? { total: 0, pageSize: 0, years: [], publications: [] } };
  }
  if (list.year && site.outsideApi) {
    if (page > 0) throw new ApiError("A year has one page", 404);
    return {
      first: await gatherYear(list.year, (index) => fetchListPage(api, { member: list.member }, index)),
    };
  }
  return { first: await openList(api, list, page) };
}

/** Whether the backend has answered that the list or page does not exist. A failure is not that. */
function isAbsent(work: Promise<ListStart>, mayBeEmpty: boolean): Promise<boolean> {
  return work.then(
    ({ first }) => first.publications.length === 0 && !mayBeEmpty,
    (error) => error instanceof ApiError && (error.status === 404 || error.status === 400),
  );
}

/** Only the whole list shows before its papers: a search keeps its last results until the next come. */
async function startList(list: List, page: number, context: LoaderContext): Promise<ListData["start"]> {
  if (isTooLong(list)) return null;
  const work = fetchStart(list, page, context);
  if (list.isSearch) {
    if ((await isAbsent(work, false)) && page > 0) throw redirectTo(listPath(list));
  } else if (!isWholeList(list, page) && (await isAbsent(work, page === 0 && !list.year))) {
    throw notFound();
  }
  return context.defer(work);
}

export async function loadList(context: LoaderContext): Promise<ListData> {
  const { site, data, skipCache } = context;
  const { list, page } = readAddress(context);
  if (list.isSearch) skipCache();

  const hasForm = !site.outsideApi && (list.isSearch || isWholeList(list, page));
  const [start, overview] = await Promise.all([
    startList(list, page, context),
    hasForm || list.member ? data<Overview>("overview") : undefined,
  ]);

  const member = overview?.members.find(({ userName }) => userName === list.member);
  return {
    list,
    page,
    start,
    choices: hasForm ? overview : undefined,
    memberName: member?.name ?? list.member,
  };
}
