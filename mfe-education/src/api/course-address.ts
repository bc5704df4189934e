/** Names a current course, or with `semester` an archived one. */
export interface CourseAddress {
  courseId: string;
  semester?: string;
}

const NAME = /^[A-Za-z\d]([\w.-]{0,38}[A-Za-z\d])?$/;
const SEMESTER = /^[A-Za-z0-9][\w.-]{0,39}$/;
const EIGHT_CHARACTER_CODE = /^[A-Za-z\d]{8}(-[A-Za-z\d]{2})?$/;

/** Null unless both parts are well formed, so an address is safe in a URL as it is. */
export function readAddress({
  courseId,
  semester,
}: Record<string, string | undefined>): CourseAddress | null {
  if (courseId === undefined || !NAME.test(courseId)) return null;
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

/** An eight-character code may have a twin in another language, and both show the same eight characters. */
export function shortCode(courseId: string): string {
  return isEightCharacterCode(courseId) ? courseId.slice(0, 8) : courseId;
}

/** Such as `ABCDEF01`, or its twin `ABCDEF01-EN`. */
export function isEightCharacterCode(courseId: string): boolean {
  return EIGHT_CHARACTER_CODE.test(courseId);
}

/** At a lab whose courses all have eight-character codes, an id of another shape is not worth asking for. */
export function couldExist({ courseId }: CourseAddress, knownPaths: string[]): boolean {
  const knownIds = knownPaths.map((path) => path.slice(path.lastIndexOf("/") + 1));
  return isEightCharacterCode(courseId) || knownIds.length === 0 || !knownIds.every(isEightCharacterCode);
}

export function isSameIgnoringCase(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}
