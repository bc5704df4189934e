import { errorReply, type ResourceContext } from "labsite/section";
import type { OwnCourseReply } from "./course";
import { coursePath, readAddress } from "./course-address";

/** The release's record of the course that a URL names, or the error to answer with. */
export async function findCourse({ params, data }: ResourceContext): Promise<OwnCourseReply | Response> {
  const address = readAddress(params);
  if (!address) return errorReply(400, "The course id or the semester is not valid.");
  const path = coursePath(address);
  const known = await data<string[]>("course-paths");
  return known.includes(path) ? data<OwnCourseReply>(path) : errorReply(404, "There is no such course.");
}
