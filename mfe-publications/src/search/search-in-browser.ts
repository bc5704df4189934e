import type { LoaderContext } from "labsite/section";
import { pageSize, type List } from "../library/lists";
import { selectPapers } from "../library/select-papers";
import { toListPage, type ListPage } from "../list/fetch-list-page";
import { listReply } from "../list/list-reply";

/** Every page of a search. Only a static export, which has no server to ask, loads this module. */
export async function searchInBrowser(list: List, context: LoaderContext): Promise<ListPage[]> {
  const selection = await selectPapers(context.data, list);
  const length = Math.max(1, Math.ceil(selection.papers.length / pageSize(list)));
  return Array.from({ length }, (_, page) => toListPage(listReply(selection, { list, page }, context)));
}
