import { statSync } from "node:fs";
import path from "node:path";
import type { Cache } from "../release/cache";
import type { Draft } from "../release/draft";
import { publishedIn, type Published } from "../store/read-store";

/** Whether the store's current release has more pages or more data than the draft. */
export function losesContent(draft: Draft, store: string, cache: Cache): boolean {
  const { name } = draft.release;
  const [current] = publishedIn(store, [name]);
  if (!current) return false;
  const dataBytes = ({ release }: Published, pathOf: (file: string) => string): number =>
    Object.values(release.data)
      .flatMap((documents) => Object.values(documents))
      .reduce((sum, file) => sum + (statSync(pathOf(file), { throwIfNoEntry: false })?.size ?? 0), 0);
  return (
    current.index.pages.length > draft.index.pages.length ||
    dataBytes(current, (file) => path.join(store, name, "files", file)) >
      dataBytes(draft, (file) => cache.pathOf(file))
  );
}
