import type { Api } from "labsite/section";
import { courseOf, type Course, type OwnCourseReply } from "./course";
import { apiPath, type CourseAddress } from "./course-address";

export async function fetchCourse(api: Api, address: CourseAddress): Promise<Course> {
  return courseOf(await api.get<OwnCourseReply>(apiPath(address)));
}
