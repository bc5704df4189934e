import path from "node:path";
import { routeConflict, UserError, writeAtomically } from "@labsite/renderer";
import { CURRENT_RECORD, type Release } from "@labsite/shell";
import { intactBytes } from "./add-release";
import { listRelease, readHistory, type Publication } from "./history";
import { publishedFolder } from "./published-folder";
import { readJson } from "./read-json";
import { currentRelease, publishedIn, releaseFile } from "./read-store";
import { withLock } from "./with-lock";

const SEE_RELEASES = "Name one of those that labsite releases lists.";

export interface Rollback {
  id: string;
  /** False when that release was current already. */
  changed: boolean;
  /** What the release needs that the one it replaces did not: a site may refuse it for these. */
  risks: string[];
}

/** Makes a section's previous release current, or the one whose id starts with `wanted`. */
export async function rollBack(store: string, name: string, wanted?: string): Promise<Rollback> {
  const folder = publishedFolder(store, name);
  return withLock(folder, () => {
    const current = currentRelease(folder);
    const history = readHistory(folder, current);
    const id = wanted ? named(history, wanted) : previous(history, current?.id);
    if (id === current?.id) return { id, changed: false, risks: [] };

    const release = wholeRelease(folder, id);
    const others = publishedIn(store).flatMap((other) => (other.release.name === name ? [] : other.release));
    const conflict = routeConflict(release, others, current ?? undefined);
    if (conflict)
      throw new UserError(`A site would refuse release ${id} of ${name}: ${conflict}.`, SEE_RELEASES);

    listRelease(folder, current);
    const publishedAt = new Date().toISOString();
    writeAtomically(path.join(folder, CURRENT_RECORD), JSON.stringify({ ...release, publishedAt }));
    return { id, changed: true, risks: current ? risksOf(release, current) : [] };
  });
}

function wholeRelease(folder: string, id: string): Release {
  const release = readJson<Release>(releaseFile(folder, id));
  const [damaged] = release
    ? (Object.entries(release.files).find(([file, hash]) => !intactBytes(path.join(folder, file), hash)) ??
      [])
    : ["its record"];
  if (release && !damaged) return release;
  throw new UserError(
    `Release ${id} is not whole: ${damaged} is missing or altered.`,
    "Fetch the whole store, or choose another release.",
  );
}

/** A store does not know which of its releases a site took, or what the site's other sections are. */
function risksOf(release: Release, current: Release): string[] {
  const needsOf = ({ routes, resources, contract, shared }: Release): string[] => [
    ...[...routes, ...resources].map((route) => `the path ${route.path}`),
    `contract version ${contract}`,
    ...Object.entries(shared).map(([library, range]) => `${library} ${range}`),
  ];
  const met = new Set(needsOf(current));
  return needsOf(release).filter((need) => !met.has(need));
}

function named(history: Publication[], wanted: string): string {
  const [match, another] = history.filter(({ id }) => id.startsWith(wanted.toLowerCase()));
  if (!match) throw new UserError(`There is no release ${wanted}.`, SEE_RELEASES);
  if (another) throw new UserError(`More than one release starts with ${wanted}.`, "Give more of its id.");
  return match.id;
}

function previous(history: Publication[], currentId?: string): string {
  const replaced = history.find(({ id }) => id === currentId)?.replaced;
  if (replaced && history.some(({ id }) => id === replaced)) return replaced;
  throw new UserError("The store has no previous release to go back to.", SEE_RELEASES);
}
