import path from "node:path";
import {
  checkFit,
  parseRelease,
  routeConflict,
  SectionMirror,
  UserError,
  withTempFolder,
} from "@labsite/renderer";
import { messageOf, SHELL, type Release } from "@labsite/shell";
import { hasErrors } from "../faults/fault";
import { formatFaults } from "../faults/format-faults";
import type { ReleasedSite } from "../publish/with-renderer";
import { draftSite, type SiteRecipe } from "../site/draft-site";
import { addRelease } from "../store/add-release";
import { publishedIn } from "../store/read-store";

function refusal(name: string, cause: string): UserError {
  return new UserError(
    `The section ${name} cannot be exported: ${cause}.`,
    "Check its address under sections in site.yaml, or switch it off there.",
  );
}

async function fetchRelease(mirror: string, name: string, source: URL): Promise<Release> {
  const copy = new SectionMirror(name, path.join(mirror, name), source, new AbortController().signal);
  try {
    const release = parseRelease(await copy.readOffer(), name);
    await copy.copy(release);
    copy.recordLive(release);
    return release;
  } catch (error) {
    throw refusal(name, messageOf(error));
  }
}

async function gather(
  recipe: SiteRecipe,
  mirror: string,
  log: (line: string) => void,
): Promise<ReleasedSite> {
  let site = await draftSite(recipe);
  const fetched: Release[] = [];
  for (const [name, source] of Object.entries(site.plan.elsewhere))
    fetched.push(await fetchRelease(mirror, name, source));
  // Only now are the members and courses of those sections known.
  if (fetched.length > 0) site = await draftSite(recipe, () => publishedIn(mirror));

  for (const text of formatFaults(site.faults, recipe.workspace)) log(text);
  if (hasErrors(site.faults))
    throw new UserError(
      "Nothing was exported: the content has errors.",
      "Mend those above, then export again.",
    );

  const releases = [...fetched];
  for (const draft of site.drafts) releases.push((await addRelease(mirror, draft, recipe.workspace)).release);
  const shell = releases.find(({ name }) => name === SHELL);
  if (!shell) throw new UserError("The shell has no build.", "Build or install labsite again.");

  for (const release of releases) {
    const others = releases.filter((other) => other !== release);
    const misfit = checkFit(release, shell) ?? routeConflict(release, others);
    if (misfit) throw refusal(release.name, misfit);
  }
  return { settings: site.settings, mirror, releases: [...new Set([shell, ...releases])] };
}

/** Lends a release of each section, local or elsewhere, from a store that lasts only as long. */
export function withReleases(
  recipe: SiteRecipe,
  log: (line: string) => void,
  work: (site: ReleasedSite) => Promise<void>,
): Promise<void> {
  return withTempFolder(async (mirror) => work(await gather(recipe, mirror, log)));
}
