import { plain, type Phrase } from "labsite/section";
import type { Course, Row, ShownWhen } from "../api/course";
import type { ClassKind } from "../api/own-reply";
import { weekdayOf } from "../dates/weekday";

export const EVENT_KINDS = ["class", "deadline", "exam"] as const;

export interface CourseEvent extends ShownWhen {
  kind: (typeof EVENT_KINDS)[number];
  title: Phrase;
  place?: Phrase;
  /** What stays the same when the event is edited. It is not always unique. */
  identity: string;
  row?: Row;
  /** It is a deadline for late work. */
  isLate?: boolean;
}

/** The weekly class that a row is. Two groups on that day, or one on an unreadable day, leave it unknown. */
function weeklyClass({ schedule }: Course, row: Row, date: string): Partial<CourseEvent> {
  const kinds: ClassKind[] = row.exercise ? ["practice", "lab", "lecture"] : ["lecture", "practice", "lab"];
  for (const kind of kinds) {
    const [only, another] = schedule[kind]
      .map(({ weekly, place }) => ({ ...weekly, place }))
      .filter(({ weekday, timeUnread }) =>
        weekday === undefined ? timeUnread : weekday === weekdayOf(date),
      );
    if (!only) continue;
    return another || only.weekday === undefined
      ? {}
      : { start: only.start, end: only.end, place: only.place };
  }
  return {};
}

/** A course's classes, deadlines and exams by date. Holidays and unreadable dates are left out. */
export function courseEvents(course: Course): CourseEvent[] {
  const events: CourseEvent[] = [];
  for (const row of course.timetable) {
    const { when } = row.date;
    if (!when || row.holiday) continue;
    const weekly = when.timeUnread ? {} : weeklyClass(course, row, when.date);
    // A row with a time of its own may be in another room too.
    const usual = !when.start || when.start === weekly.start ? weekly : {};
    const identity = `class-${row.id ?? when.date}`;
    events.push({ ...usual, ...when, kind: row.exam ? "exam" : "class", title: row.topic, identity, row });
  }
  for (const { id, hw, deadlines, lastIsLate } of course.homeworks)
    for (const [index, { when }] of deadlines.entries())
      if (when)
        events.push({
          ...when,
          kind: "deadline",
          title: hw,
          identity: `deadline-${id ?? plain(hw)}-${index}`,
          isLate: lastIsLate && index === deadlines.length - 1,
        });
  for (const { id, type, date, place } of course.exams) {
    const when = date?.when;
    if (when)
      events.push({ ...when, kind: "exam", title: type, place, identity: `exam-${id ?? plain(type)}` });
  }

  const moment = ({ date, start = "" }: CourseEvent): string => `${date} ${start}`;
  return events.sort((a, b) => Number(moment(a) > moment(b)) - Number(moment(a) < moment(b)));
}

/** The first event of each kind that is not over, the soonest first. `now` is a day, with or without a time. */
export function nextEvents(events: CourseEvent[], now: string): CourseEvent[] {
  const coming = events.filter(({ date, start, end }) => `${date} ${end ?? start ?? "24:00"}` >= now);
  const firsts = EVENT_KINDS.map((kind) => coming.find((event) => event.kind === kind));
  return coming.filter((event) => firsts.includes(event));
}
