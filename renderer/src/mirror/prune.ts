import { readdir, readFile, rm, rmdir, stat } from "node:fs/promises";
import path from "node:path";
import { CURRENT_RECORD, type Release } from "@labsite/shell";
import { parseRelease } from "./parse-release";
import { ENCODINGS, RECORD_PATH } from "./store-paths";

/** A tab that is older still has its files fetched from the store again. */
const KEPT_RELEASES = 10;

async function latestReleases(folder: string, section: string): Promise<Release[]> {
  const names = await readdir(path.join(folder, "releases")).catch(() => []);
  const records = await Promise.all(
    names
      .filter((name) => RECORD_PATH.test(`releases/${name}`))
      .map((name) => path.join(folder, "releases", name))
      .map(async (file) => ({ file, liveAt: (await stat(file)).mtimeMs })),
  );
  const latest = records.sort((a, b) => b.liveAt - a.liveAt).slice(0, KEPT_RELEASES);
  const read = await Promise.allSettled(
    latest.map(async ({ file }) => parseRelease(await readFile(file), section)),
  );
  return read.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
}

async function sweep(folder: string, kept: Set<string>, prefix = ""): Promise<void> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const file = path.join(folder, entry.name);
    if (entry.isDirectory()) {
      await sweep(file, kept, `${prefix}${entry.name}/`);
      // Succeeds only when it is empty.
      await rmdir(file).catch(() => {});
    } else if (!kept.has(prefix + entry.name)) {
      await rm(file, { force: true });
    }
  }
}

/** Removes all from a section's folder but the releases in use and those that were live lately. */
export async function prune(folder: string, section: string, inUse: Release[]): Promise<void> {
  const releases = [...inUse, ...(await latestReleases(folder, section))];
  const kept = new Set([CURRENT_RECORD]);
  for (const { id, files } of releases) {
    kept.add(`releases/${id}.json`);
    for (const file of Object.keys(files)) {
      kept.add(file);
      for (const encoding of ENCODINGS) kept.add(`${file}.${encoding}`);
    }
  }
  await sweep(folder, kept);
}
