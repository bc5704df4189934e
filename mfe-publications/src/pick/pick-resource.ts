import { errorReply, jsonReply, type Resource } from "labsite/section";
import { MAX_QUERY_LENGTH } from "../library/lists";
import { notOwnApi } from "../list/refuse-list";
import { pickPapers } from "./pick-papers";

const pickResource: Resource = async (request, context) => {
  if (context.site.outsideApi) return notOwnApi();
  const { keys, keyword, selected, tag, member, count } = Object.fromEntries(
    new URL(request.url).searchParams,
  );
  if (count && !/^-?\d{1,9}$/.test(count)) return errorReply(400, "The count must be a whole number.");
  if ([keyword, tag].some((label = "") => label.length > MAX_QUERY_LENGTH))
    return errorReply(400, `A keyword or tag may have at most ${MAX_QUERY_LENGTH} characters.`);

  const pick = {
    keys: keys?.split(","),
    keyword,
    selected: selected ? selected === "true" : undefined,
    tag,
    member,
    count: count ? Number(count) : undefined,
  };
  return jsonReply(await pickPapers(pick, context));
};

export default pickResource;
