import { calendarReply } from "labsite/calendar";
import { absoluteUrl, plain, type Resource } from "labsite/section";
import { SCHEDULE_PATH } from "../paths";
import { filterRooms, readScheduleFilter } from "./filter-rooms";
import type { Row, Schedule } from "./schedule";

/** Takes the page's filter, so a student can subscribe to their own talk alone. */
const calendarResource: Resource = async (request, { data, site, t, publishedAt }) => {
  const schedule = await data<Schedule>("schedule");

  const titleOf = ({ kind, who, what }: Row): string =>
    [kind === "exam" && t("schedule.kind.exam"), who.join(schedule.separator), what && plain(what)]
      .filter(Boolean)
      .join(": ");
  const descriptionOf = ({ supervisors }: Row): string | undefined => {
    const names = supervisors.map(({ name }) => plain(name)).join(schedule.separator);
    return names ? t("schedule.supervisedBy", { names }) : undefined;
  };

  const rooms = filterRooms(schedule.rooms, readScheduleFilter(new URL(request.url).searchParams));
  const events = rooms.flatMap((room) =>
    room.rows
      .filter(({ kind }) => kind !== "break")
      .map((row) => ({
        id: `presentation-${row.id}@${new URL(site.origin).hostname}${site.basePath}`,
        title: titleOf(row),
        date: schedule.date,
        start: row.start,
        end: row.end,
        place: plain(room.name),
        description: descriptionOf(row),
        url: absoluteUrl(site, SCHEDULE_PATH),
      })),
  );
  return calendarReply({
    name: plain(schedule.title),
    timeZone: site.timeZone,
    updatedAt: publishedAt,
    events,
  });
};

export default calendarResource;
