import type { Teaching } from "../bonus/read-records";
import { ledgerCourse } from "../bonus/twins";
import { includes, monthOf, semestersAround, type Semester } from "./semester";

export interface Choice {
  semester: Semester;
  /** Why the lecturer should check it. */
  doubt?: string;
}

/** A course that names none of the year's semesters is taken to run in all of them. */
export function runsIn({ courses, year }: Teaching, courseId: string, { number }: Semester): boolean {
  const named = (courses[courseId] ?? courses[ledgerCourse(courseId)])?.semesters ?? [];
  return named.includes(number) || !named.some((each) => each in year);
}

/**
 * The semester of tokens that are issued on `day`: the course's running one, or else its next. In the
 * month after one has ended they are for a make-up class, unless they last into the next.
 */
export function chooseSemester(
  teaching: Teaching,
  courseId: string,
  day: string,
  lastDay?: string | null,
): Choice {
  const month = monthOf(day);
  const runs = semestersAround(teaching.year, day).filter((semester) => runsIn(teaching, courseId, semester));
  const next = runs.find(({ first }) => first > month) as Semester;
  const lastsIntoNext = monthOf(lastDay ?? day) >= next.first;

  const running = runs.findLast((semester) => includes(semester, day));
  if (running) {
    if (!lastsIntoNext && next.first > month + 1) return { semester: running };
    const reason = lastsIntoNext ? `they last into ${next.name}` : `${next.name} begins next month`;
    return { semester: running, doubt: `They count in ${running.name}, but ${reason}.` };
  }
  const ended = lastsIntoNext ? undefined : runs.find(({ last }) => last === month - 1);
  const which = ended ? "the semester that it has just finished" : "its next semester";
  return { semester: ended ?? next, doubt: `${courseId} is not running today, so they count in ${which}.` };
}
