import ical from "ical-generator";
import { zoneClock } from "./zone-clock";

export interface CalendarEvent {
  /** Unique in the world and the same after an edit, so that a subscriber's copy is updated. */
  id: string;
  title: string;
  /** `YYYY-MM-DD` */
  date: string;
  /** `HH:MM` in the calendar's time zone. Without it the event is all-day. */
  start?: string;
  /** `HH:MM`; one before the start is on the next day. */
  end?: string;
  place?: string;
  /** Plain text. */
  description?: string;
  url?: string;
}

export interface Calendar {
  name: string;
  timeZone: string;
  events: CalendarEvent[];
}

/** The format requires a stamp. A fixed one keeps the same content the same bytes. */
const STAMP = new Date("2000-01-01T00:00:00Z");

function dayAfter(date: string): string {
  return new Date(Date.parse(date) + 86_400_000).toISOString().slice(0, 10);
}

/** The library writes a calendar's name and an event's id unescaped. */
function oneLine(text: string): string {
  return text.replace(/\s+/g, " ");
}

/** An iCalendar feed. Times are written in UTC, so no reader needs the zone's rules. */
export function calendarReply({ name, timeZone, events }: Calendar): Response {
  const instant = zoneClock(timeZone);
  const span = ({ date, start, end }: CalendarEvent): { start: Date; end?: Date; allDay?: boolean } => {
    if (!start) return { start: new Date(date), end: new Date(dayAfter(date)), allDay: true };
    if (!end || end === start) return { start: instant(date, start) };
    return { start: instant(date, start), end: instant(end < start ? dayAfter(date) : date, end) };
  };

  const calendar = ical({
    name: oneLine(name),
    prodId: { company: "labsite", product: "calendar" },
    events: events.map((event) => ({
      id: oneLine(event.id),
      stamp: STAMP,
      summary: event.title,
      location: event.place,
      description: event.description,
      url: event.url,
      ...span(event),
    })),
  });
  return new Response(`${calendar.toString()}\r\n`, {
    headers: { "content-type": "text/calendar; charset=utf-8" },
  });
}
