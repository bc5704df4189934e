import type { Api, StudentProjectsReply } from "labsite/section";
import { PROJECTS_READ } from "../paths";
import { topicsFromWire, type Topic } from "../topics/topic";

export async function fetchProjects(api: Api): Promise<Topic[]> {
  const { projects } = await api.get<StudentProjectsReply>(PROJECTS_READ);
  return topicsFromWire(projects);
}
