/** `labsite/calendar`: iCalendar feeds, for a section's resources. It is too large for the browser. */
export { calendarReply, type Calendar, type CalendarEvent } from "./calendar-reply";
