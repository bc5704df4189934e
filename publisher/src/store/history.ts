import path from "node:path";
import { writeAtomically } from "@labsite/renderer";
import { readJson } from "./read-json";
import { releasesIn } from "./read-store";

const HISTORY = "history.json";

export interface Publication {
  id: string;
  /** When it was last published: the same content may go out again, under the same id. */
  at: string;
  /** The release that was current then. A release that was rolled back is so never returned to unasked. */
  replaced: string | null;
}

/**
 * A section's releases, the newest first. It relies on no file's date, which a copy would lose. A
 * release that the history does not name is placed by its own record.
 */
export function readHistory(folder: string): Publication[] {
  const noted = new Map(
    readJson<Publication[]>(path.join(folder, HISTORY))?.map((entry) => [entry.id, entry]),
  );
  return releasesIn(folder)
    .sort((a, b) => b.publishedAt.localeCompare(a.publishedAt))
    .map(
      ({ id, publishedAt }, index, all) =>
        noted.get(id) ?? { id, at: publishedAt, replaced: all[index + 1]?.id ?? null },
    )
    .sort((a, b) => b.at.localeCompare(a.at));
}

export function writeHistory(folder: string, history: Publication[]): void {
  writeAtomically(path.join(folder, HISTORY), JSON.stringify(history, null, 2));
}
