import path from "node:path";
import { pathToFileURL } from "node:url";
import { CURRENT_RECORD } from "@labsite/shell";
import { hasErrors } from "../faults/fault";
import { stampOf } from "../read/inputs";
import { addRelease } from "../store/add-release";
import { currentRelease, publishedIn } from "../store/read-store";
import { draftSite, type SiteDraft, type SiteRecipe } from "./draft-site";

const RELEASES_KEPT = 10;

export interface LocalSiteOptions extends SiteRecipe {
  /** Where the local sections are published. */
  store: string;
  /** The server's copy of every section; the records of those that are elsewhere are read from it. */
  mirror: string;
}

export interface LocalSite extends SiteDraft {
  /** Each section's folder, as the server takes them. */
  sources: Record<string, URL>;
  /** The sections that got a new release. */
  changed: string[];
}

/** Publishes each local section that has no error to the store; a faulty one keeps its last release. */
export async function publishLocalSite(options: LocalSiteOptions): Promise<LocalSite> {
  const { store, mirror, workspace } = options;
  const mirrored: Record<string, string> = {};
  const site = await draftSite(options, ({ local, elsewhere }) => {
    const records = Object.keys(elsewhere).map((name) => path.join(mirror, name, CURRENT_RECORD));
    for (const record of records) mirrored[record] = stampOf(record);
    return [...publishedIn(store, local), ...publishedIn(mirror, Object.keys(elsewhere))];
  });

  const changed: string[] = [];
  for (const draft of site.drafts) {
    if (!site.settled || hasErrors(draft.faults)) continue;
    const added = await addRelease(store, draft, { cache: workspace.cache, keep: RELEASES_KEPT });
    if (added.changed) changed.push(draft.release.name);
  }
  // A faulty file's images are not in its draft, but will be needed again.
  if (!hasErrors(site.faults)) workspace.cache.prune(new Set(site.drafts.flatMap(({ files }) => files)));

  const local = site.plan.local
    .filter((name) => currentRelease(path.join(store, name)))
    .map((name) => [name, pathToFileURL(path.join(store, name, path.sep))] as const);
  const sources = { ...Object.fromEntries(local), ...site.plan.elsewhere };
  return { ...site, sources, changed, inputs: { ...site.inputs, ...mirrored } };
}
