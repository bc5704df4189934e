import { readFile } from "node:fs/promises";
import path from "node:path";
import type { Release, ReleaseIndex } from "@labsite/shell";
import { z } from "zod";

const paths = z.array(z.object({ path: z.string() }));
const indexSchema = z.object({
  pages: paths,
  resources: paths,
  records: z.record(z.string(), z.record(z.string(), z.unknown())),
});

const known = new WeakMap<Release, ReleaseIndex>();

/** The parts of a mirrored release's index that the main thread uses. */
export async function readIndex(mirror: string, release: Release): Promise<ReleaseIndex> {
  const index = known.get(release);
  if (index) return index;
  const text = await readFile(path.join(mirror, release.name, "files", release.index), "utf8");
  const { data } = indexSchema.safeParse(JSON.parse(text));
  if (!data) throw new Error("its index is not valid");
  known.set(release, data);
  return data;
}
