import { checkFit, routeConflict, withTempFolder } from "@labsite/renderer";
import { messageOf, SHELL, todayIn } from "@labsite/shell";
import { distinctFaults, hasErrors, reportTo, type Fault } from "../faults/fault";
import { withRenderer } from "../publish/with-renderer";
import { draftSite, type SiteDraft, type SiteRecipe } from "../site/draft-site";
import { fetchElsewhere } from "../site/fetch-elsewhere";
import { addRelease } from "../store/add-release";
import { publishedIn } from "../store/read-store";
import { checkAnchors } from "./check-anchors";

export interface SiteCheck {
  faults: Fault[];
  /** How many the local sections have. */
  pages: number;
}

/** Finds every fault of the content, and every reason why the server would refuse a section. */
export function checkSite(recipe: SiteRecipe): Promise<SiteCheck> {
  return withTempFolder(async (mirror) => {
    const site = await draftSite(recipe, (plan, report) => fetchElsewhere(plan, report, { mirror }));
    recipe.workspace.progress?.({ task: "Trying the pages" });
    for (const draft of site.drafts) await addRelease(mirror, draft, recipe.workspace);
    await checkReleases(site, mirror);
    return {
      faults: distinctFaults(site.faults),
      pages: site.drafts.reduce((sum, { index }) => sum + index.pages.length, 0),
    };
  });
}

/** The server's rules for going live: fit, routes, and a trial of each section. */
async function checkReleases(site: SiteDraft, mirror: string): Promise<void> {
  const { settings, plan, faults } = site;
  const report = reportTo(faults);
  const names = [...plan.local, ...Object.keys(plan.elsewhere)];
  const all = publishedIn(mirror, names).map(({ release }) => release);
  const shell = all.find(({ name }) => name === SHELL);
  if (!shell) return;

  // Faulty content makes a release that lacks parts, so its failure would say nothing new.
  const sound = !hasErrors(faults);
  const refuse = (name: string, reason: string): void =>
    report.loss(
      plan.placeOf(name),
      `The site would refuse the section "${name}": ${reason}`,
      "Mend that in the section, or switch the section off under sections in site.yaml.",
    );
  const releases = all.filter((release, index) => {
    const misfit = checkFit(release, shell) ?? routeConflict(release, all.slice(0, index));
    if (misfit && sound) refuse(release.name, misfit);
    return !misfit || release === shell;
  });

  await withRenderer({ settings, mirror, releases }, async (renderer) => {
    const known = faults.length;
    for (const { name } of sound ? releases : [])
      await renderer.trial(name, todayIn(settings.timeZone)).catch((error) => refuse(name, messageOf(error)));
    if (faults.length === known) await checkAnchors(site, renderer, report);
  });
}
