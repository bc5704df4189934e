import { defineBlock } from "labsite/section";
import { paperPath } from "../library/lists";
import section from "../section";
import { loadPick } from "./load-pick";

export default defineBlock(section.blocks.cite, {
  async loader({ key }, context) {
    const [paper] = await loadPick({ keys: [key] }, context);
    return paper ? { text: paper.cited_as, link: paperPath(paper.id) } : null;
  },
});
