import type { Resource } from "labsite/section";
import { readFilters } from "../library/lists";
import { selectPapers } from "../library/select-papers";
import { notOwnApi, refuseList } from "../list/refuse-list";
import { attachment } from "./attachment";

const bibResource: Resource = async (request, context) => {
  if (context.site.outsideApi) return notOwnApi();
  const { member, year } = context.params;
  const list =
    member || year ? { member, year } : { ...readFilters(new URL(request.url).searchParams), isSearch: true };
  const refusal = await refuseList(list, "0", context);
  if (refusal) return refusal;

  const { papers } = await selectPapers(context.data, list);
  return attachment(
    papers.map(({ bibtex }) => `${bibtex}\n`).join("\n"),
    "application/x-bibtex",
    "papers.bib",
  );
};

export default bibResource;
