import type { Resource } from "labsite/section";
import { readFilters } from "../library/lists";
import { answerList } from "../list/answer-list";

const searchResource: Resource = (request, context) => {
  const query = new URL(request.url).searchParams;
  return answerList({ ...readFilters(query), isSearch: true }, query.get("page") ?? "0", context);
};

export default searchResource;
