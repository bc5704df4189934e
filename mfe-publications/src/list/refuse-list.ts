import { errorReply, type ResourceContext } from "labsite/section";
import { isTooLong, isYear, MAX_QUERY_LENGTH, type List } from "../library/lists";
import type { Overview } from "../library/paper";

export function notOwnApi(): Response {
  return errorReply(404, "The publications come from another backend.");
}

/** The error for a request that names no list or no page of one; null for a good request. */
export async function refuseList(
  list: List,
  page: string,
  { site, data }: ResourceContext,
): Promise<Response | null> {
  // The wire calls still answer: the shell tries a release out on them, whatever the backend.
  if (site.outsideApi && (list.isSearch || list.year)) return notOwnApi();
  if (!/^\d{1,9}$/.test(page)) return errorReply(400, "The page must be a whole number, from 0.");
  if (isTooLong(list)) return errorReply(400, `A search may have at most ${MAX_QUERY_LENGTH} characters.`);
  if (list.isSearch) return null;

  if (list.year && !isYear(list.year)) return errorReply(400, "The year must be a number.");
  const { members } = await data<Overview>("overview");
  const isKnown = !list.member || members.some(({ userName }) => userName === list.member);
  return isKnown ? null : errorReply(404, "There is no such member.");
}
