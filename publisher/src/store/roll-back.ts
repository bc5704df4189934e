import { readFileSync } from "node:fs";
import path from "node:path";
import { UserError, writeAtomically } from "@labsite/renderer";
import { CURRENT_RECORD, type Release } from "@labsite/shell";
import { intactBytes } from "./add-release";
import { readHistory, type Publication } from "./history";
import { currentRelease, releaseFile } from "./read-store";
import { withLock } from "./with-lock";

const SEE_RELEASES = "Name one of those that labsite releases lists.";

/** Makes the previous release current, or the one whose id starts with `wanted`. Gives its id. */
export function rollBack(folder: string, wanted?: string): Promise<string> {
  return withLock(folder, () => {
    const history = readHistory(folder);
    const id = wanted ? named(history, wanted) : previous(history, currentRelease(folder)?.id);
    const release = JSON.parse(readFileSync(releaseFile(folder, id), "utf8")) as Release;
    for (const [file, hash] of Object.entries(release.files))
      if (!intactBytes(path.join(folder, file), hash))
        throw new UserError(
          `Release ${id} is not whole: ${file} is missing or altered.`,
          "Fetch the whole store, or choose another release.",
        );
    const publishedAt = new Date().toISOString();
    writeAtomically(path.join(folder, CURRENT_RECORD), JSON.stringify({ ...release, publishedAt }));
    return id;
  });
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
