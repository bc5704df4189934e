import { calendarReply, type CalendarEvent } from "labsite/calendar";
import { absoluteUrl, errorReply, plain, type Resource } from "labsite/section";
import { courseOf } from "../api/course";
import { coursePath } from "../api/course-address";
import { findCourse } from "../api/find-course";
import { courseEvents } from "./course-events";

const calendarResource: Resource = async (_request, context) => {
  const { site, t, publishedAt } = context;
  if (site.outsideApi) return errorReply(404, "This site has no course calendars.");
  const found = await findCourse(context);
  if (found instanceof Response) return found;

  const name = plain(found.name);
  const url = absoluteUrl(site, coursePath({ courseId: found.code }));
  const seen = new Map<string, number>();
  const listed = courseEvents(courseOf(found, site.lang, site.languages)).filter(({ isLate }) => !isLate);
  const events = listed.map((event): CalendarEvent => {
    const repeat = seen.get(event.identity) ?? 0;
    seen.set(event.identity, repeat + 1);
    const title = `${plain(event.title)} ${event.note}`.trim();
    return {
      id: `${found.code}.${encodeURIComponent(event.identity)}.${repeat}@${new URL(url).hostname}`,
      title: `${name}: ${event.kind === "deadline" ? t("calendar.due", { title }) : title}`,
      date: event.date,
      start: event.start,
      end: event.end,
      place: event.place && plain(event.place),
      url,
    };
  });
  return calendarReply({
    name: `${name} (${found.code})`,
    timeZone: site.timeZone,
    updatedAt: publishedAt,
    events,
  });
};

export default calendarResource;
