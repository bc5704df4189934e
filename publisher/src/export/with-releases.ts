import { checkFit, routeConflict, UserError, withTempFolder } from "@labsite/renderer";
import { SHELL, type Release } from "@labsite/shell";
import { hasErrors } from "../faults/fault";
import { formatFaults } from "../faults/format-faults";
import type { ReleasedSite } from "../publish/with-renderer";
import { draftSite, type SiteRecipe } from "../site/draft-site";
import { fetchElsewhere } from "../site/fetch-elsewhere";
import { addRelease } from "../store/add-release";
import { publishedIn } from "../store/read-store";

function refusal(name: string, cause: string): UserError {
  return new UserError(
    `The section ${name} cannot be exported: ${cause}.`,
    "Check its address under sections in site.yaml, or switch it off there.",
  );
}

/** Calendars are stamped with their release's time, so an unchanged release keeps that of the last export. */
function withEarlierTime(release: Release, { workspace: { cache } }: SiteRecipe): Release {
  const { name, id, publishedAt } = release;
  const last = cache.get<{ id: string; publishedAt: string; files: string[] }>(`exported-${name}`);
  if (last?.id === id) return { ...release, publishedAt: last.publishedAt };
  cache.set(`exported-${name}`, { id, publishedAt, files: [] });
  return release;
}

async function gather(
  recipe: SiteRecipe,
  mirror: string,
  log: (line: string) => void,
): Promise<ReleasedSite> {
  const site = await draftSite(recipe, (plan, report) => fetchElsewhere(plan, report, { mirror }));
  for (const text of formatFaults(site.faults, recipe.workspace)) log(text);
  if (hasErrors(site.faults))
    throw new UserError(
      "Nothing was exported: the content has errors.",
      "Mend those above, then export again.",
    );

  const wanted = Object.keys(site.plan.elsewhere);
  const releases = publishedIn(mirror, wanted).map(({ release }) => release);
  const missing = wanted.find((name) => !site.elsewhere.some(({ release }) => release.name === name));
  if (missing) throw refusal(missing, "its release could not be fetched");
  for (const draft of site.drafts)
    releases.push(withEarlierTime((await addRelease(mirror, draft, recipe.workspace)).release, recipe));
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
