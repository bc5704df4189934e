import { translated, type PublishContext } from "labsite/content";
import { overviewSchema } from "./overview-schema";

const PATH = "/SECTION_NAME";

export async function publishOverview({ read, out }: PublishContext): Promise<void> {
  const overview = (await read.yaml("overview", overviewSchema))?.value ?? overviewSchema.parse({});
  out.data("overview", overview);
  out.page(PATH);
  out.search({
    group: translated("search.pages"),
    path: PATH,
    title: translated("overview.title"),
    detail: overview.lead,
    keywords: overview.items.flatMap(({ title, text }) => [title, text]),
  });
}
