import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { startRenderWorker, type RenderWorker } from "@labsite/shell/server/render-worker";
import type { Settings } from "@labsite/shell/settings/settings";
import type { Cache } from "../release/cache";
import type { Draft } from "../release/draft";
import { addRelease } from "../store/add-release";

/** Lends a renderer of drafts, the shell's among them, from a store that lasts only as long. */
export async function withRenderer<Result>(
  { drafts, cache, settings }: { drafts: Draft[]; cache: Cache; settings: Settings },
  work: (renderer: RenderWorker) => Promise<Result>,
): Promise<Result> {
  const mirror = await mkdtemp(path.join(tmpdir(), "labsite-"));
  try {
    const added = await Promise.all(drafts.map((draft) => addRelease(mirror, draft, { cache })));
    const renderer = await startRenderWorker({
      settings: { ...settings, origin: settings.origin ?? "http://localhost" },
      mirror,
      releases: added.map(({ release }) => release),
      incomplete: false,
      outsideApi: false,
    });
    try {
      return await work(renderer);
    } finally {
      await renderer.stop();
    }
  } finally {
    await rm(mirror, { recursive: true, force: true });
  }
}
