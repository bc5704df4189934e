import { jsonReply, type Resource, type StudentProjectsReply } from "labsite/section";

type Project = StudentProjectsReply["projects"][number];
type StoredProject = Omit<Project, "contact"> & {
  contact: (Project["contact"][number] & { userName?: string })[];
};

/** A member's organization is the lab, whose name is a setting and not in the release. */
const projectsResource: Resource = async (_request, { data, site }) => {
  const { projects } = await data<{ projects: StoredProject[] }>("projects");
  return jsonReply({
    projects: projects.map((project) => ({
      ...project,
      contact: project.contact.map(({ userName, ...person }) =>
        userName ? { ...person, organization: site.name } : person,
      ),
    })),
  } satisfies StudentProjectsReply);
};

export default projectsResource;
