import { jsonReply, type ResourceContext } from "labsite/section";
import type { List } from "../library/lists";
import { selectPapers } from "../library/select-papers";
import { listReply } from "./list-reply";
import { refuseList } from "./refuse-list";

export async function answerList(list: List, page: string, context: ResourceContext): Promise<Response> {
  return (
    (await refuseList(list, page, context)) ??
    jsonReply(listReply(await selectPapers(context.data, list), { list, page: Number(page) }, context))
  );
}
