import { definePage, plain } from "labsite/section";
import type { CourseCard } from "../catalog/course-card";
import { OverviewPage, type Overview } from "./overview-page";

export default definePage({
  async loader({ data }) {
    const [overview, cards] = await Promise.all([data<Overview>("overview"), data<CourseCard[]>("cards")]);
    return { overview, cards };
  },
  head: ({ data, site, t }) => ({
    title: t("overview.title"),
    description: plain(data.overview.lead ?? t("overview.description", { lab: site.name })),
  }),
  Component: OverviewPage,
});
