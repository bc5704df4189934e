import { readdir, readFile, rm, rmdir, stat } from "node:fs/promises";
import path from "node:path";
import { CURRENT_RECORD, type Release } from "@labsite/shell";
import { ENCODINGS, RECORD_PATH } from "./store-paths";

/** A tab that is older still has its files fetched from the store again. */
const KEPT_RELEASES = 10;
const COMPRESSED = new RegExp(`\\.(${ENCODINGS.join("|")})$`);

async function latestRecords(folder: string): Promise<string[]> {
  const names = await readdir(path.join(folder, "releases")).catch(() => []);
  const records = await Promise.all(
    names
      .map((name) => `releases/${name}`)
      .filter((file) => RECORD_PATH.test(file))
      .map(async (file) => ({ file, liveAt: (await stat(path.join(folder, file))).mtimeMs })),
  );
  return records
    .sort((a, b) => b.liveAt - a.liveAt)
    .slice(0, KEPT_RELEASES)
    .map(({ file }) => file);
}

async function sweep(folder: string, kept: Set<string>, prefix = ""): Promise<void> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const file = path.join(folder, entry.name);
    if (entry.isDirectory()) {
      await sweep(file, kept, `${prefix}${entry.name}/`);
      // Succeeds only when it is empty.
      await rmdir(file).catch(() => {});
    } else if (!kept.has(prefix + entry.name) && !kept.has(prefix + entry.name.replace(COMPRESSED, ""))) {
      await rm(file, { force: true });
    }
  }
}

/** Removes all from a section's folder but the live release and those that were live lately. */
export async function prune(folder: string, live?: Release): Promise<void> {
  const kept = new Set([CURRENT_RECORD, `releases/${live?.id}.json`, ...Object.keys(live?.files ?? {})]);
  // One at a time, so that requests are answered in between.
  for (const record of await latestRecords(folder)) {
    const files = await readFile(path.join(folder, record), "utf8")
      .then((text) => Object.keys((JSON.parse(text) as Release).files))
      .catch(() => []);
    for (const file of [record, ...files]) kept.add(file);
  }
  await sweep(folder, kept);
}
