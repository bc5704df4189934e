export const PROJECTS_PATH = "/education/projects";
export const RULES_PATH = "/education/projects/rules";
export const SCHEDULE_PATH = "/education/projects/schedule";
export const CALENDAR_PATH = "/education/projects/schedule/calendar.ics";
export const CONFERENCE_PATH = "/education/imsc-conference";

export const PROJECTS_READ = "/v1/data/student-projects";
export const CONFERENCE_READ = "/v1/data/imsc-conference";

export function bonusPath(courseId: string): string {
  return `/education/${courseId}/bonus`;
}

/** The prefix keeps a topic called "main" or "footer" apart from the page's own anchors. */
export function topicAnchor(id: string): string {
  return `topic-${id}`;
}
