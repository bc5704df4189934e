import type { CourseReply } from "labsite/section";

export const CLASS_KINDS = ["lecture", "practice", "lab"] as const;
export type ClassKind = (typeof CLASS_KINDS)[number];

export interface Staff {
  /** User names: the people's section has their real names. */
  members: string[];
  guests: CourseReply["lecturers"];
}

/** What only this section's own replies add to a dated item: the editor's id for its calendar event. */
interface EventId {
  id?: string;
}

/** The wire format, with this section's optional extras. */
export interface OwnCourseReply extends CourseReply {
  staff?: Staff;
  /** In place of `semester`, for a course that runs in several of more than two. */
  semesters?: string[];
  timetable: (CourseReply["timetable"][number] & EventId)[];
  /** With `lastIsLate`, the last of the deadlines is the one for late work. */
  homeworks: (CourseReply["homeworks"][number] & EventId & { lastIsLate?: boolean })[];
  exams: (CourseReply["exams"][number] & EventId)[];
}
