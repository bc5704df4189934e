import { errorReply, type Resource, type ResourceContext } from "labsite/section";
import type { Paper } from "../library/paper";

const indexes = new WeakMap<Paper[], Map<string, Paper>>();

function indexOf(papers: Paper[]): Map<string, Paper> {
  const index =
    indexes.get(papers) ??
    new Map([
      ...papers.flatMap((paper) => paper.formerIds?.map((id) => [id, paper] as const) ?? []),
      ...papers.map((paper) => [paper.id, paper] as const),
    ]);
  indexes.set(papers, index);
  return index;
}

/** A resource about the paper that its path names. */
export function answerForPaper(reply: (paper: Paper, context: ResourceContext) => Response): Resource {
  return async (_request, context) => {
    const { site, data, params } = context;
    const paper = site.outsideApi
      ? undefined
      : indexOf(await data("papers")).get(params.id?.toLowerCase() ?? "");
    return paper ? reply(paper, context) : errorReply(404, "There is no such paper.");
  };
}
