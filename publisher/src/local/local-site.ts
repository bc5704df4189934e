import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Settings } from "@labsite/shell";
import { mirrorIn } from "../site/mirror-in";
import type { SectionPlan } from "../site/plan-sections";
import type { SiteChoices } from "../site/plan-site";
import { readSectionSource } from "../site/section-source";
import { hasRelease } from "../store/read-store";

/** A site that is published from its content folder. It is plain data, so that a thread can take it. */
export interface LocalSite {
  contentFolder: string;
  filesFolder: string;
  dataFolder: string;
  /** Holds the store, the mirror and the last good settings: the data folder, or one inside it. */
  siteFolder: string;
  /** The build folder of each section, the shell's first. */
  builds: Map<string, string>;
  /** A URL or "off" by section, over `site.yaml`. */
  overrides?: Record<string, string>;
  inDevelopment?: string[];
}

/** What the server needs to serve a site. */
export interface Serving {
  settings: Settings;
  /** The URL of each section's folder in a store. */
  sources: Record<string, string>;
}

export function storeOf({ siteFolder }: LocalSite): string {
  return path.join(siteFolder, "store");
}

export function choicesOf({ overrides = {}, inDevelopment, contentFolder }: LocalSite): SiteChoices {
  const sources = Object.entries(overrides).map(
    ([name, text]) => [name, readSectionSource(text, contentFolder) ?? "off"] as const,
  );
  return { overrides: Object.fromEntries(sources), inDevelopment };
}

/** A local section that never had a good release is left out. */
export function sourcesOf(site: LocalSite, plan: SectionPlan): Serving["sources"] {
  const local = plan.local
    .filter((name) => [storeOf(site), mirrorIn(site.siteFolder)].some((store) => hasRelease(store, name)))
    .map((name) => [name, pathToFileURL(path.join(storeOf(site), name, path.sep))] as const);
  return Object.fromEntries(
    [...local, ...Object.entries(plan.elsewhere)].map(([name, url]) => [name, url.href]),
  );
}
