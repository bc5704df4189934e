import { ApiError, declareSlot, defineSlot } from "labsite/section";
import { AuthorList } from "./author-list";
import type { ListStart } from "./load-list";
import { openList } from "./loaded-pages";

const AUTHOR_PUBLICATIONS = declareSlot<{ userName: string }>("author-publications");

/** A member who is newer than this section's release has no papers in it yet. */
function noneIfUnknown(error: unknown): ListStart {
  if (!(error instanceof ApiError) || error.status !== 404) throw error;
  return { first: { total: 0, pageSize: 0, years: [], publications: [] } };
}

export default defineSlot(AUTHOR_PUBLICATIONS, {
  async loader({ userName }, { api, defer }) {
    const list = { member: userName };
    const start = await defer(openList(api, list, 0).then((first): ListStart => ({ first }), noneIfUnknown));
    const isEmpty = start.status === "failed" || (start.status === "ready" && start.value.first.total === 0);
    return isEmpty ? null : { list, start };
  },
  Component: AuthorList,
});
