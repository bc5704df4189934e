import { checkFit, routeConflict } from "@labsite/renderer";
import { messageOf, SHELL, type Release, type ReleaseIndex, type RenderSetup } from "@labsite/shell";
import { LiveSite, type Surroundings } from "../live/live-site";
import { readIndex } from "../live/read-index";

export interface Fault {
  section: string;
  reason: string;
  /** `fit` depends on the other releases alone, so it stands until they change. */
  stage: "fit" | "trial";
}

export interface Admission extends Surroundings {
  /** The last good release of each section. Each has passed a trial with this shell. */
  current: Map<string, Release>;
  offers: Map<string, Release>;
  /** A new site is needed even if every offer is refused. */
  force: boolean;
  setupFor: (releases: Release[]) => RenderSetup;
  refuse: (release: Release, fault: Fault) => void;
}

function misfit(releases: Release[], shell: Release, { current, offers }: Admission): Fault | null {
  // Backwards, so that of two newcomers with one route the earlier keeps it.
  for (const release of [...releases].reverse()) {
    const others = releases.filter((other) => other !== release);
    const reason =
      checkFit(release, shell) ??
      (offers.has(release.name) ? routeConflict(release, others, current.get(release.name)) : null);
    if (reason) return { section: release.name, reason, stage: "fit" };
  }
  return null;
}

async function tryOut(
  setup: RenderSetup,
  untried: string[],
  surroundings: Surroundings,
): Promise<LiveSite | Fault> {
  let section = SHELL;
  let site: LiveSite | undefined;
  try {
    const indexes: ReleaseIndex[] = [];
    for (const release of setup.releases) {
      section = release.name;
      indexes.push(await readIndex(setup.mirror, release));
    }
    section = SHELL;
    site = new LiveSite(setup, indexes, surroundings);
    await site.renderErrorPages();
    for (section of untried) await site.trial(section);
    return site;
  } catch (error) {
    await site?.retire();
    return { section, reason: messageOf(error), stage: "trial" };
  }
}

/** Drops one offer after another until a set passes its checks and trials. Null when nothing is to change. */
export async function admit(admission: Admission): Promise<LiveSite | null> {
  const { current, offers, previous, force, setupFor, refuse, log } = admission;
  while (offers.size > 0 || force) {
    const set = new Map([...current, ...offers]);
    const shell = set.get(SHELL);
    if (!shell) return null;
    const releases = [shell, ...[...set.values()].filter((release) => release !== shell)];
    const newShell = shell.build !== current.get(SHELL)?.build;
    const untried = releases.map(({ name }) => name).filter((name) => newShell || offers.has(name));

    const outcome =
      misfit(releases, shell, admission) ?? (await tryOut(setupFor(releases), untried, admission));
    if (outcome instanceof LiveSite) return outcome;

    // If a release that is already live fails, refuse the new shell or the first new release instead.
    const [newcomer] = newShell && current.has(SHELL) ? [SHELL] : previous ? offers.keys() : [];
    const blamed = offers.has(outcome.section) ? outcome.section : (newcomer ?? outcome.section);
    const reason =
      blamed === outcome.section ? outcome.reason : `${outcome.section} fails with it: ${outcome.reason}`;
    if (previous && !offers.has(blamed)) {
      log(`The site stays as it was, since ${blamed} fails with the change: ${reason}.`);
      return null;
    }
    refuse(set.get(blamed) ?? shell, { ...outcome, section: blamed, reason });
    if (!offers.delete(blamed)) current.delete(blamed);
  }
  return null;
}
