import type { CourseReply, Html, Phrase } from "labsite/section";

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
  timetable: (CourseReply["timetable"][number] & EventId)[];
  /** With `lastIsLate`, the last of the deadlines is the one for late work. */
  homeworks: (CourseReply["homeworks"][number] & EventId & { lastIsLate?: boolean })[];
  exams: (CourseReply["exams"][number] & EventId)[];
}

export type Row = Omit<OwnCourseReply["timetable"][number], "lecturer"> & { lecturers: string[] };

export interface Course extends Omit<
  OwnCourseReply,
  "lecturers" | "schedule" | "timetable" | "previous_years"
> {
  staff: Staff;
  schedule: Record<ClassKind, { time: Phrase; place?: Phrase }[]>;
  timetable: Row[];
  previousYears: Html[];
}

/** Gives the reply's fields their proper names. A course that lists no lecturer gets its timetable's. */
export function courseOf(reply: OwnCourseReply): Course {
  const { lecturers, schedule, previous_years: previousYears, ...same } = reply;
  const timetable = reply.timetable.map(({ lecturer = [], ...row }) => ({
    ...row,
    lecturers: [lecturer].flat(),
  }));
  const gathered = lecturers.length > 0 ? [] : [...new Set(timetable.flatMap((row) => row.lecturers))];
  return {
    ...same,
    staff: reply.staff ?? { members: gathered, guests: lecturers },
    schedule: { lecture: schedule.lecture, practice: schedule.practise, lab: schedule.lab },
    timetable,
    previousYears,
  };
}
