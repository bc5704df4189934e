import { startRenderWorker, withTempFolder, type RenderWorker } from "@labsite/renderer";
import type { Release, RenderSetup, Settings } from "@labsite/shell";
import type { Cache } from "../release/cache";
import type { Draft } from "../release/draft";
import { addRelease } from "../store/add-release";

export interface ReleasedSite {
  settings: Settings;
  /** A folder in the store's layout, with every file of the releases. */
  mirror: string;
  /** The shell's is among them. */
  releases: Release[];
}

type Work<Result> = (renderer: RenderWorker) => Promise<Result>;

/** For a renderer with no server around it, so the sections answer every read. */
export function setupOf({ settings, mirror, releases }: ReleasedSite): RenderSetup {
  const origin = settings.origin ?? "http://localhost";
  return { settings: { ...settings, origin }, mirror, releases, incomplete: false, outsideApi: false };
}

export async function withRenderer<Result>(site: ReleasedSite, work: Work<Result>): Promise<Result> {
  const renderer = await startRenderWorker(setupOf(site));
  return work(renderer).finally(renderer.stop);
}

/** The same for drafts, from a store that lasts only as long. */
export function withDraftRenderer<Result>(
  { drafts, cache, settings }: { drafts: Draft[]; cache: Cache; settings: Settings },
  work: Work<Result>,
): Promise<Result> {
  return withTempFolder(async (mirror) => {
    const added = await Promise.all(drafts.map((draft) => addRelease(mirror, draft, { cache })));
    return withRenderer({ settings, mirror, releases: added.map(({ release }) => release) }, work);
  });
}
