import { versionIn, type Language, type PublishContext, type Published } from "labsite/content";
import type { OwnCourseReply } from "../api/own-reply";
import type { CourseFile } from "./course-schema";
import { MEMBER } from "./records";

/**
 * `lecturers` is for any client of the wire format, to which an empty list means "gather them from the
 * timetable". The course's own page reads `staff`, so that the people's section names and orders the members.
 */
export function lecturersOf(
  { lecturers, guests, timetable }: Pick<Published<CourseFile>, "lecturers" | "guests" | "timetable">,
  lang: Language,
  lookup: PublishContext["lookup"],
): Pick<OwnCourseReply, "lecturers" | "staff"> {
  const members = [...new Set(lecturers.length > 0 ? lecturers : timetable.flatMap((row) => row.lecturer))];
  const staff = { members, guests };
  if (lecturers.length === 0 && guests.length === 0) return { lecturers: [], staff };

  const named = members.map((userName) => {
    const member = lookup(MEMBER)?.get(userName);
    return member ? { name: versionIn(member.name, lang), url: `/member/${userName}` } : { name: userName };
  });
  return { lecturers: [...named, ...guests], staff };
}
