import { reportTo } from "../faults/fault";
import type { SectionBuild } from "../release/load-build";
import { planSections } from "./plan-sections";
import { readSiteFile } from "./read-site-file";

/** Leaves out the sections that `site.yaml` switches off, or takes from a store. */
export function localBuilds(builds: SectionBuild[], contentFolder: string): SectionBuild[] {
  const built = builds.map(({ name }) => name);
  const { local } = planSections({ built, site: readSiteFile(contentFolder), contentFolder }, reportTo([]));
  return builds.filter(({ name }) => local.includes(name));
}
