import type { Published } from "labsite/content";
import { Page, PageHeader, PagePart, RichText, Text } from "labsite/section";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { pickCards, type CourseCard } from "../catalog/course-card";
import { CourseGrid } from "../catalog/course-grid";
import type { CourseGroups } from "../catalog/course-groups";
import type { OverviewFile } from "../content/overview-schema";
import { IntroPart } from "./intro-part";
import styles from "./overview-page.module.css";

export type Overview = Published<Omit<OverviewFile, "types" | "semesters">>;

interface OverviewData {
  overview: Overview;
  cards: CourseCard[];
  groups: CourseGroups;
}

export function OverviewPage({ data }: { data: OverviewData }): ReactNode {
  const { t } = useTranslation();
  const { lead, specialization, projects, past_courses: pastCourses } = data.overview;
  return (
    <Page>
      <PageHeader title={t("overview.title")} lead={lead && <Text value={lead} />} />
      {specialization && (
        <IntroPart
          id="specialization"
          part={specialization}
          cards={pickCards(data.cards, specialization.courses)}
        />
      )}
      {projects && <IntroPart id="projects" part={projects} cards={[]} />}
      <PagePart id="courses" title={t("overview.courses")} wide>
        <CourseGrid cards={data.cards} groups={data.groups} />
      </PagePart>
      {pastCourses.length > 0 && (
        <PagePart id="past-courses" title={t("overview.pastCourses")}>
          <ul className={styles.past}>
            {pastCourses.map((html, index) => (
              <li key={index}>
                <RichText html={html} />
              </li>
            ))}
          </ul>
        </PagePart>
      )}
    </Page>
  );
}
