import { foldText, plain, type Phrase } from "labsite/section";
import type { ClassKind, Course, Row } from "../api/course";
import { readWhen } from "../dates/read-when";
import { readWeeklyTime, weekdayOf } from "../dates/weekly-time";
import type { When } from "../dates/when";

export const EVENT_KINDS = ["class", "deadline", "exam"] as const;

export interface CourseEvent extends When {
  kind: (typeof EVENT_KINDS)[number];
  title: Phrase;
  place?: Phrase;
  /** What stays the same when the event is edited. It is not always unique. */
  identity: string;
  row?: Row;
}

/** The weekly class that a row is. Two groups on that day leave its time unknown. */
function weeklyClass({ schedule }: Course, row: Row, date: string): Partial<CourseEvent> {
  const kinds: ClassKind[] = row.exercise ? ["practice", "lab", "lecture"] : ["lecture", "practice", "lab"];
  for (const kind of kinds) {
    const thatDay = schedule[kind].flatMap(({ time, place }) => {
      const weekly = readWeeklyTime(plain(time), foldText);
      return weekly?.weekday === weekdayOf(date) ? [{ start: weekly.start, end: weekly.end, place }] : [];
    });
    if (thatDay[0]) return thatDay.length === 1 ? thatDay[0] : {};
  }
  return {};
}

/** A course's classes, deadlines and exams by date. Holidays and unreadable dates are left out. */
export function courseEvents(course: Course): CourseEvent[] {
  const events: CourseEvent[] = [];
  for (const row of course.timetable) {
    const when = readWhen(row.date);
    if (!when || row.holiday) continue;
    const weekly = weeklyClass(course, row, when.date);
    // A row with a time of its own may be in another room too.
    const usual = !when.start || when.start === weekly.start ? weekly : {};
    const identity = `class-${row.id ?? when.date}`;
    events.push({ ...usual, ...when, kind: row.exam ? "exam" : "class", title: row.topic, identity, row });
  }
  for (const { id, hw, deadlines } of course.homeworks)
    for (const [index, when] of deadlines.map(readWhen).entries())
      if (when)
        events.push({
          ...when,
          kind: "deadline",
          title: hw,
          identity: `deadline-${id ?? plain(hw)}-${index}`,
        });
  for (const { id, type, date, place } of course.exams) {
    const when = readWhen(date);
    if (when)
      events.push({ ...when, kind: "exam", title: type, place, identity: `exam-${id ?? plain(type)}` });
  }

  const moment = ({ date, start = "" }: CourseEvent): string => `${date} ${start}`;
  return events.sort((a, b) => Number(moment(a) > moment(b)) - Number(moment(a) < moment(b)));
}

/** The first event of each kind from today on, the soonest first. */
export function nextEvents(events: CourseEvent[], today: string): CourseEvent[] {
  const coming = events.filter(({ date }) => date >= today);
  const firsts = EVENT_KINDS.map((kind) => coming.find((event) => event.kind === kind));
  return coming.filter((event) => firsts.includes(event));
}
