import type { Section } from "labsite/section";

export default {
  name: "SECTION_NAME",
  contract: 2,
  routes: [
    {
      path: "/SECTION_NAME",
      module: "./overview/overview-route",
    },
  ],
  menu: [
    {
      path: "/SECTION_NAME",
      label: "menuEntry",
    },
  ],
} satisfies Section;
