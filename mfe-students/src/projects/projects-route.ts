import { definePage } from "labsite/section";
import { TEXT_PARAMETER } from "../filter/filter";
import { fetchProjects } from "./fetch-projects";
import { projectYear } from "./project-year";
import { ProjectsPage, type ProjectsData } from "./projects-page";

export default definePage<ProjectsData>({
  async loader({ api, data, defer, query, skipCache, today }) {
    if (query.get(TEXT_PARAMETER)) skipCache();
    const [page, topics] = await Promise.all([
      data<ProjectsData["page"]>("projects-page"),
      defer(fetchProjects(api)),
    ]);
    return { page, topics, year: projectYear(today) };
  },
  head: ({ data, site, t }) => ({
    title: `${t("projects.name")} - ${data.year}`,
    description: t("projects.description", { lab: site.name }),
  }),
  Component: ProjectsPage,
});
