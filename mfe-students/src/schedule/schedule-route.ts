import { definePage, notFound, plain } from "labsite/section";
import { TEXT_PARAMETER } from "../filter/filter";
import { CALENDAR_PATH } from "../paths";
import type { Schedule, ScheduleDocument } from "./schedule";
import { SchedulePage } from "./schedule-page";

export default definePage<Schedule>({
  async loader({ data, query, skipCache }) {
    const { schedule } = await data<ScheduleDocument>("schedule");
    if (!schedule) throw notFound();
    if (query.get(TEXT_PARAMETER)) skipCache();
    return schedule;
  },
  head: ({ data, t }) => ({
    title: plain(data.title),
    description: t("schedule.description", { date: data.date }),
    feeds: [{ title: plain(data.title), type: "text/calendar", path: CALENDAR_PATH }],
  }),
  Component: SchedulePage,
});
