import { declareSlot, defineSlot } from "labsite/section";
import { toPublication } from "../list/fetch-list-page";
import { loadPick } from "./load-pick";
import { PickedPapers } from "./picked-papers";

const PAPER_LIST = declareSlot<{ keys?: string[]; keyword?: string }>("paper-list");

export default defineSlot(PAPER_LIST, {
  async loader({ keys, keyword }, context) {
    const papers = keys?.length || keyword ? await loadPick({ keys, keyword }, context) : [];
    return papers.length > 0 ? papers.map(toPublication) : null;
  },
  Component: PickedPapers,
});
