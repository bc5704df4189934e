import path from "node:path";

/** Where a site keeps its copy of each section's live release. */
export function mirrorIn(dataFolder: string): string {
  return path.join(dataFolder, "mirror");
}
