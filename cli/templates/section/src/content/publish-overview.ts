import { localized, type PublishContext } from "labsite/content";
import en from "../../assets/i18n/en.json";
import hu from "../../assets/i18n/hu.json";
import { overviewSchema } from "./overview-schema";

const PATH = "/SECTION_NAME";

export async function publishOverview({ read, out }: PublishContext): Promise<void> {
  const overview = (await read.yaml("overview", overviewSchema))?.value ?? overviewSchema.parse({});
  out.data("overview", overview);
  out.page(PATH);
  out.search({
    group: localized((lang) => ({ hu, en })[lang].search.pages),
    path: PATH,
    title: localized((lang) => ({ hu, en })[lang].overview.title),
    detail: overview.lead,
    keywords: overview.items.flatMap(({ title, text }) => [title, text]),
  });
}
