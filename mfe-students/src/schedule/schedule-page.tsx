import {
  absoluteUrl,
  Facts,
  Link,
  Page,
  PageHeader,
  PagePart,
  RichText,
  Text,
  useQuery,
  useSite,
} from "labsite/section";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { filteredPath } from "../filter/filter";
import { CALENDAR_PATH, PROJECTS_PATH, RULES_PATH } from "../paths";
import { PointerLink } from "../topics/pointer-link";
import { readScheduleFilter } from "./filter-rooms";
import type { Schedule } from "./schedule";
import { Timetable } from "./timetable";

export function SchedulePage({ data }: { data: Schedule }): ReactNode {
  const { t } = useTranslation();
  const filter = readScheduleFilter(useQuery());
  const site = useSite();
  // An export has only the whole feed.
  const feed = site.exported ? CALENDAR_PATH : filteredPath(CALENDAR_PATH, filter);

  return (
    <Page>
      <PageHeader
        eyebrow={<Link to={PROJECTS_PATH}>{t("projects.name")}</Link>}
        title={<Text value={data.title} />}
      >
        <Link to={feed} look="primary" type="text/calendar">
          {t(feed === CALENDAR_PATH ? "schedule.calendar" : "schedule.filteredCalendar")}
        </Link>
        <Link to={absoluteUrl(site, feed).replace(/^https?:/, "webcal:")} look="button">
          {t("schedule.subscribe")}
        </Link>
        <Link to={RULES_PATH} look="button">
          {t("projects.rules")}
        </Link>
        {data.playlist && (
          <Link to={data.playlist} look="button">
            {t("schedule.playlist")}
          </Link>
        )}
      </PageHeader>
      <PagePart id="about" title={t("schedule.about")}>
        <Facts
          facts={[
            {
              label: t("schedule.date"),
              value: <time dateTime={data.date}>{data.day}</time>,
            },
            { label: t("schedule.slot"), value: t("schedule.minutes", { count: data.slotMinutes }) },
            { label: t("schedule.organiser"), value: data.organiser && <PointerLink {...data.organiser} /> },
          ]}
        />
        {data.intro && <RichText html={data.intro} />}
      </PagePart>
      <Timetable schedule={data} filter={filter} />
    </Page>
  );
}
