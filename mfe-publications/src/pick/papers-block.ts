import { defineBlock } from "labsite/section";
import { pageSize } from "../library/lists";
import { fetchListPage, toPublication } from "../list/fetch-list-page";
import section from "../section";
import { loadPick } from "./load-pick";
import { PickedPapers } from "./picked-papers";

const NEWEST = 5;

export default defineBlock(section.blocks.papers, {
  async loader(options, context) {
    const { keys, keyword, selected, tag, member } = options;
    const isChosen = keys.length > 0 || Boolean(keyword ?? tag) || selected !== undefined;
    const count = options.count ?? (isChosen ? undefined : NEWEST);

    // A list's first page is there in an export and on an outside backend too.
    const isFirstPage = !isChosen && (context.site.outsideApi || Number(count) <= pageSize({}));
    const papers = isFirstPage
      ? (await fetchListPage(context.api, { member }, 0)).publications.slice(0, Math.max(0, Number(count)))
      : (await loadPick({ ...options, count }, context)).map(toPublication);
    return papers.length > 0 ? papers : null;
  },
  Component: PickedPapers,
});
