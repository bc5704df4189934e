import { defineContent } from "labsite/content";
import { homeSchema } from "./content/home-schema";
import { homeSearchEntries } from "./content/home-search-entries";
import { siteFileSchema } from "./settings/site-file";

export default defineContent({
  schemas: { "../site.yaml": siteFileSchema, "home.yaml": homeSchema },

  async publish({ read, out }) {
    // A team that tries its section has no site.yaml, and gets a nameless frame around it.
    const site = (await read.yaml("../site", siteFileSchema))?.value;
    const {
      name = "Lab",
      description,
      logo,
      preview_image: preview,
      accent,
      menu = [],
      footer = { columns: [], links: [] },
    } = site ?? {};
    out.data("frame", {
      name,
      description,
      logo,
      preview: preview?.preview ?? logo?.preview,
      accent,
      menu,
      footer,
    });

    const written = (await read.yaml("home", homeSchema))?.value ?? homeSchema.parse({});
    const home = { ...written, lead: written.lead ?? description };
    out.data("home", { ...home, logo });
    for (const entry of homeSearchEntries(home, name)) out.search(entry);
    out.page("/");
    out.page("/search", { unlisted: true });
    for (const path of ["/sitemap.xml", "/robots.txt", "/v1/search-entries"]) out.resource(path);
  },
});
