import { startRenderWorker, withTempFolder, type RenderWorker } from "@labsite/renderer";
import type { Release, Settings } from "@labsite/shell";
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

/** Lends a renderer with no server around it, so the sections answer every read. */
export async function withRenderer<Result>(
  { settings, ...site }: ReleasedSite & { exported?: { bonusUrl: string | null } },
  work: Work<Result>,
): Promise<Result> {
  const renderer = await startRenderWorker({
    ...site,
    settings: { ...settings, origin: settings.origin ?? "http://localhost" },
    incomplete: false,
    outsideApi: false,
  });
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
