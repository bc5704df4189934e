import { definePage, plain, type Language } from "labsite/section";
import type { CourseCard } from "../catalog/course-card";
import { DEFAULT_GROUPS, type CourseGroups } from "../catalog/course-groups";
import { OverviewPage, type Overview } from "./overview-page";

export default definePage({
  async loader({ data, site }) {
    const [overview, cards, groups] = await Promise.all([
      data<Overview>("overview"),
      data<CourseCard[]>("cards"),
      data<Record<Language, CourseGroups>>("groups"),
    ]);
    return { overview, cards, groups: groups[site.lang] ?? DEFAULT_GROUPS };
  },
  head: ({ data, site, t }) => ({
    title: t("overview.title"),
    description: plain(data.overview.lead ?? t("overview.description", { lab: site.name })),
  }),
  Component: OverviewPage,
});
