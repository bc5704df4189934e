import type { Resource } from "labsite/section";
import { answerList } from "./answer-list";

const listResource: Resource = (_request, context) => {
  const { member, year, page = "" } = context.params;
  return answerList({ member, year }, page, context);
};

export default listResource;
