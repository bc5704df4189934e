import type { Published } from "labsite/content";
import { absoluteUrl, definePage, plain, type Image, type LoadedSlot } from "labsite/section";
import type { HomeFile } from "../content/home-schema";
import { HomePage } from "./home-page";

export type Home = Published<HomeFile> & { logo?: Image };

export interface HomeData {
  home: Home;
  members: LoadedSlot;
  alumni: LoadedSlot;
}

export default definePage<HomeData>({
  async loader({ data, loadSlot }) {
    const [home, members, alumni] = await Promise.all([
      data<Home>("home"),
      loadSlot("member-grid", { group: "active" }),
      loadSlot("member-grid", { group: "alumni" }),
    ]);
    return { home, members, alumni };
  },

  head({ data: { home }, site }) {
    const description = home.lead && plain(home.lead);
    return {
      title: site.name,
      description,
      jsonLd: {
        "@context": "https://schema.org",
        "@type": "ResearchOrganization",
        name: site.name,
        url: absoluteUrl(site, "/"),
        logo: home.logo && absoluteUrl(site, home.logo.src),
        description,
      },
    };
  },

  Component: HomePage,
});
