import { definePage, plain } from "labsite/section";
import { OverviewPage, type Overview } from "./overview-page";

export default definePage({
  loader: ({ data }) => data<Overview>("overview"),
  head: ({ data: { lead }, t }) => ({
    title: t("overview.title"),
    description: lead ? plain(lead) : t("overview.description"),
  }),
  Component: OverviewPage,
});
