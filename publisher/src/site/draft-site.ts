import type { Settings } from "@labsite/shell";
import { checkLinks } from "../check/check-links";
import { checkPagesOff } from "../check/check-pages-off";
import { checkReferences } from "../check/check-references";
import { checkRoutes } from "../check/check-routes";
import { checkTimeZone } from "../check/check-time-zone";
import { checkTopLevel } from "../check/check-top-level";
import { hasErrors, reportTo, type Fault } from "../faults/fault";
import type { Inputs } from "../read/inputs";
import type { Draft } from "../release/draft";
import type { Workspace } from "../release/draft-section";
import { draftSections } from "../release/draft-sections";
import type { SectionBuild } from "../release/load-build";
import type { Published } from "../store/read-store";
import { planSections, type SectionPlan } from "./plan-sections";
import { readSiteFile } from "./read-site-file";
import type { SectionSource } from "./section-source";
import { STANDARD_SECTIONS } from "./standard-sections";

export interface SiteRecipe {
  workspace: Workspace;
  builds: SectionBuild[];
  overrides?: Record<string, SectionSource>;
  /** Sections under development: local whatever `site.yaml` says, and it may be missing. */
  inDevelopment?: string[];
  /** In place of `url` in `site.yaml` and of `PUBLIC_URL`. */
  publicUrl?: string;
}

export interface SiteDraft {
  settings: Settings;
  /** False when `site.yaml` is faulty, and the settings and the plan are only defaults. */
  settled: boolean;
  plan: SectionPlan;
  drafts: Draft[];
  faults: Fault[];
  inputs: Inputs;
}

/**
 * Drafts every local section, and finds every fault that shows without rendering a page.
 * `liveReleases` gives the releases whose records stand for a section that is elsewhere or faulty.
 */
export async function draftSite(
  { workspace, builds, overrides, inDevelopment, publicUrl }: SiteRecipe,
  liveReleases: (plan: SectionPlan) => Published[] = () => [],
): Promise<SiteDraft> {
  const { contentFolder } = workspace;
  const site = readSiteFile(contentFolder, publicUrl, { optional: Boolean(inDevelopment) });
  const { settings, faults } = site;
  const report = reportTo(faults);
  const plan = planSections(
    { built: builds.map(({ name }) => name), site, contentFolder, overrides, inDevelopment },
    report,
  );
  settings.suggestMenuFrom = [...plan.local, ...Object.keys(plan.elsewhere)].filter(
    (name) => site.file?.value.menu_suggestions && !STANDARD_SECTIONS.includes(name),
  );
  const settled = !hasErrors(faults);

  const local = builds.filter(({ name }) => plan.local.includes(name));
  const published = new Map(liveReleases(plan).map(({ release, index }) => [release.name, index.records]));
  const { drafts, records } = await draftSections(local, workspace, published);
  checkRoutes(drafts, drafts);
  faults.push(...drafts.flatMap((draft) => draft.faults));

  const absent = builds.filter((build) => !local.includes(build)).map(({ record }) => record);
  settings.absentPages = absent
    .flatMap(({ routes }) => routes.map(({ path }) => path))
    .filter((path) => !path.includes(":"));
  const whole = absent.length === 0 && Object.keys(plan.elsewhere).length === 0;
  checkTopLevel(contentFolder, [...plan.local, ...plan.off, ...Object.keys(plan.elsewhere)], report);
  if (whole) checkPagesOff(site, drafts, report);
  checkTimeZone(site, drafts, report);
  checkReferences({ drafts, records, whole }, report);
  const downloads = checkLinks(
    { drafts, absent, whole, settings, filesFolder: workspace.filesFolder },
    report,
  );

  const inputs = Object.assign({}, downloads, ...drafts.map((draft) => draft.inputs), site.inputs) as Inputs;
  return { settings, settled, plan, drafts, faults, inputs };
}
