import { translated, type PublishContext } from "labsite/content";
import { overviewSchema, type OverviewFile } from "./overview-schema";
import { COURSE } from "./records";

export async function publishOverview({ read, out }: PublishContext): Promise<void> {
  const file = await read.yaml("education", overviewSchema);
  const overview: OverviewFile = file?.value ?? { past_courses: [] };
  file?.value.specialization?.courses.forEach((id, index) =>
    out.refer(COURSE, id, file.at("specialization", "courses", index)),
  );

  out.data("overview", overview);
  out.page("/education");
  out.search({
    group: translated("search.pages"),
    path: "/education",
    title: translated("overview.title"),
    detail: overview.lead,
    keywords: [overview],
  });
}
