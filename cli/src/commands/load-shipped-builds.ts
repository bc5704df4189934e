import { loadBuild, shippedBuilds, type SectionBuild } from "../release/load-build";

export function loadShippedBuilds(): SectionBuild[] {
  return [...shippedBuilds().values()].map(loadBuild);
}
