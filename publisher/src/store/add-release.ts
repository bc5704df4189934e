import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { isInside, UserError, writeAtomically } from "@labsite/renderer";
import { shortHash } from "@labsite/shared/build/short-hash";
import { CURRENT_RECORD, type Release } from "@labsite/shell";
import type { Cache } from "../release/cache";
import type { Draft } from "../release/draft";
import { readHistory, writeHistory } from "./history";
import { pruneReleases } from "./prune-releases";
import { readJson } from "./read-json";
import { currentRelease, releaseFile } from "./read-store";
import { withLock } from "./with-lock";

interface Options {
  cache: Cache;
  /** How many releases to keep; all, when not given. */
  keep?: number;
}

/** Makes the draft its section's current release. Whatever a file names is written before that file. */
export function addRelease(
  store: string,
  draft: Draft,
  { cache, keep }: Options,
): Promise<{ release: Release; changed: boolean }> {
  const folder = path.resolve(store, draft.release.name);
  return withLock(folder, () => {
    copyFiles(draft, cache, folder);
    const { id } = draft.release;
    const at = new Date().toISOString();
    const history = readHistory(folder).filter((entry) => entry.id !== id);
    const stored = readJson<Release>(releaseFile(folder, id));
    const current = currentRelease(folder);
    const release = stored && current?.id === id ? current : { ...draft.release, publishedAt: at };
    if (!stored) writeAtomically(releaseFile(folder, id), JSON.stringify(release));

    const replaced = current?.id ?? null;
    if (replaced !== id) {
      writeHistory(folder, [{ id, at, replaced }, ...history]);
      writeAtomically(path.join(folder, CURRENT_RECORD), JSON.stringify(release));
    }
    if (keep !== undefined) pruneReleases(folder, keep);
    return { release, changed: replaced !== id };
  });
}

function copyFiles({ release, buildFolder }: Draft, cache: Cache, folder: string): void {
  const inBuild = `builds/${release.build}/`;
  for (const [file, hash] of Object.entries(release.files)) {
    const target = path.join(folder, file);
    if (intactBytes(target, hash)) continue;
    const source = file.startsWith(inBuild)
      ? path.join(buildFolder, file.slice(inBuild.length))
      : cache.pathOf(path.basename(file));
    const bytes = isInside(folder, target) && intactBytes(source, hash);
    if (!bytes)
      throw new UserError(
        `${source} is missing, or has changed since it was made.`,
        `Build ${release.name} again, then repeat the command.`,
      );
    writeAtomically(target, bytes);
  }
}

export function intactBytes(file: string, hash: string): Buffer | null {
  const bytes = existsSync(file) ? readFileSync(file) : null;
  return bytes && shortHash(bytes) === hash ? bytes : null;
}
