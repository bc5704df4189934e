import { jsonReply, type Resource } from "labsite/section";
import { findCourse } from "./find-course";

const courseResource: Resource = async (_request, context) => {
  const found = await findCourse(context);
  return found instanceof Response ? found : jsonReply(found);
};

export default courseResource;
