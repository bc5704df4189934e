import { definePage, plain } from "labsite/section";
import type { Research } from "./research";
import { ResearchPage } from "./research-page";

export default definePage({
  loader: ({ data }) => data<Research>("research"),
  head: ({ data: { lead }, site, t }) => ({
    title: t("title"),
    description: lead ? plain(lead) : t("description", { lab: site.name }),
  }),
  Component: ResearchPage,
});
