import { Link, Page, PageHeader, Text, type Deferred, type Html, type Phrase } from "labsite/section";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { CONFERENCE_PATH, PROJECTS_PATH, RULES_PATH, SCHEDULE_PATH } from "../paths";
import { Intro } from "../topics/intro";
import type { Topic } from "../topics/topic";
import { TopicList } from "../topics/topic-list";
import { WhenLoaded } from "../topics/when-loaded";
import { useProjectYear } from "./use-project-year";

export interface ProjectsData {
  page: { intro?: Html; conferenceTitle?: Phrase };
  topics: Deferred<Topic[]>;
  year: number;
}

export function ProjectsPage({
  data: { page, topics, year: loadedYear },
}: {
  data: ProjectsData;
}): ReactNode {
  const { t } = useTranslation();
  const year = useProjectYear(loadedYear);
  return (
    <Page>
      <PageHeader
        eyebrow={<Link to="/education">{t("education")}</Link>}
        title={`${t("projects.name")} - ${year}`}
      >
        <Link to={RULES_PATH} look="button">
          {t("projects.rules")}
        </Link>
        <Link to={SCHEDULE_PATH} look="button">
          {t("schedule.name")}
        </Link>
        {page.conferenceTitle && (
          <Link to={CONFERENCE_PATH} look="button">
            <Text value={page.conferenceTitle} />
          </Link>
        )}
      </PageHeader>
      <Intro html={page.intro} />
      <WhenLoaded deferred={topics}>
        {(loaded) => <TopicList path={PROJECTS_PATH} topics={loaded} />}
      </WhenLoaded>
    </Page>
  );
}
