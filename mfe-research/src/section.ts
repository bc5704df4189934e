import type { Section } from "labsite/section";

export default {
  name: "research",
  contract: 2,
  routes: [{ path: "/research", module: "./overview/research-route" }],
  opens: { "paper-list": "one" },
  menu: [{ path: "/research", label: "menuEntry" }],
} satisfies Section;
