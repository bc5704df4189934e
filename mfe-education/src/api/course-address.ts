/** Names a current course, or with `semester` an archived one. */
export interface CourseAddress {
  courseId: string;
  semester?: string;
}

const COURSE_ID = /^[A-Za-z0-9]{8}(-[A-Za-z0-9]{2})?$/;
const SEMESTER = /^[A-Za-z0-9][\w.-]{0,39}$/;

/** Null unless both parts are well formed, so an address is safe in a URL as it is. */
export function readAddress({
  courseId,
  semester,
}: Record<string, string | undefined>): CourseAddress | null {
  if (courseId === undefined || !COURSE_ID.test(courseId)) return null;
  if (semester === undefined) return { courseId };
  return SEMESTER.test(semester) ? { courseId, semester } : null;
}

/** The path of the course's page. It also names the course's document in a release. */
export function coursePath({ courseId, semester }: CourseAddress): string {
  return semester ? `/education/archive/${semester}/${courseId}` : `/education/${courseId}`;
}

export function apiPath(address: CourseAddress): string {
  return `/v1/data${coursePath(address)}`;
}

export function calendarPath(courseId: string): string {
  return `${coursePath({ courseId })}/calendar.ics`;
}

/** The university's code, which a course shares with its twin in another language. */
export function shortCode(courseId: string): string {
  return courseId.slice(0, 8);
}
