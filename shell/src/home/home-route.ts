import { absoluteUrl, declareSlot, definePage, plain } from "labsite/section";
import type { Home, HomeData } from "./home";
import { HomePage } from "./home-page";

const MEMBER_GRID = declareSlot<{ group: "active" | "alumni" }>("member-grid");

export default definePage<HomeData>({
  async loader({ data, loadSlot }) {
    const [home, members, alumni] = await Promise.all([
      data<Home>("home"),
      loadSlot(MEMBER_GRID, { group: "active" }),
      loadSlot(MEMBER_GRID, { group: "alumni" }),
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
