import { errorReply, type ResourceContext } from "labsite/section";
import { coursePath, couldExist, isSameIgnoringCase, readAddress } from "./course-address";
import type { OwnCourseReply } from "./own-reply";

/** The release's record of the course that a URL names, or the error to answer with. */
export async function findCourse({ params, data }: ResourceContext): Promise<OwnCourseReply | Response> {
  const address = readAddress(params);
  const known = await data<string[]>("course-paths");
  if (!address || !couldExist(address, known))
    return errorReply(400, "The course id or the semester is not valid.");
  const path = known.find((each) => isSameIgnoringCase(each, coursePath(address)));
  return path ? data<OwnCourseReply>(path) : errorReply(404, "There is no such course.");
}
