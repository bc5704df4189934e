import { readdirSync, rmSync } from "node:fs";
import path from "node:path";
import type { Release } from "@labsite/shell";
import { readHistory, writeHistory } from "./history";
import { readJson } from "./read-json";
import { currentRelease, releaseFile } from "./read-store";

/** Keeps `keep` releases, and always the current and the previous one. The caller holds the lock. */
export function pruneReleases(folder: string, keep: number): void {
  const live = currentRelease(folder);
  const history = readHistory(folder, live);
  const current = history.find(({ id }) => id === live?.id);
  const kept = new Set([current?.id, current?.replaced].flatMap((id) => id ?? []));
  for (const { id } of history) if (kept.size < keep) kept.add(id);

  const used = new Set(
    [...kept]
      .flatMap((id) => (id === live?.id ? live : (readJson<Release>(releaseFile(folder, id)) ?? [])))
      .flatMap(({ id, build, files }) => [`releases/${id}.json`, `builds/${build}`, ...Object.keys(files)]),
  );
  const remove = (name: string): void => rmSync(path.join(folder, name), { recursive: true, force: true });
  // Records go first, so that none is left naming a file that has gone.
  for (const subfolder of ["releases", "builds", "files"])
    for (const name of readdirSync(path.join(folder, subfolder)))
      if (!used.has(`${subfolder}/${name}`)) remove(`${subfolder}/${name}`);
  if (history.some(({ id }) => !kept.has(id)))
    writeHistory(
      folder,
      history.filter(({ id }) => kept.has(id)),
    );
}
