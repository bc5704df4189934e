import { errorReply, type Resource, type ResourceContext } from "labsite/section";
import { findPaper } from "../library/find-paper";
import type { Paper } from "../library/paper";

/** A resource about the paper that its path names. */
export function answerForPaper(reply: (paper: Paper, context: ResourceContext) => Response): Resource {
  return async (_request, context) => {
    const { site, data, params } = context;
    const paper = site.outsideApi ? undefined : findPaper(await data("papers"), params.id ?? "");
    return paper ? reply(paper, context) : errorReply(404, "There is no such paper.");
  };
}
