import { definePage, plain } from "labsite/section";
import { TEXT_PARAMETER } from "../filter/filter";
import { CALENDAR_PATH } from "../paths";
import type { Schedule } from "./schedule";
import { SchedulePage } from "./schedule-page";

export default definePage<Schedule>({
  loader({ data, query, skipCache }) {
    if (query.get(TEXT_PARAMETER)) skipCache();
    return data<Schedule>("schedule");
  },
  head: ({ data, t }) => ({
    title: plain(data.title),
    description: t("schedule.description", { date: data.date }),
    feeds: [{ title: plain(data.title), type: "text/calendar", path: CALENDAR_PATH }],
  }),
  Component: SchedulePage,
});
