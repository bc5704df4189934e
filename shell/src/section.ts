import type { Section } from "labsite/section";

/** The shell's own pages are declared, published and loaded like any section's. */
export default {
  name: "shell",
  routes: [{ path: "/", module: "./home/home-route" }],
} satisfies Section;
