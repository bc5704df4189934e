import { loadBuild, shippedBuilds, type SectionBuild } from "@labsite/publisher";

export function loadShippedBuilds(): SectionBuild[] {
  return [...shippedBuilds().values()].map(loadBuild);
}
