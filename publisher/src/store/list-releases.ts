import { readHistory } from "./history";
import { publishedFolder } from "./published-folder";
import { currentRelease } from "./read-store";

export interface ListedRelease {
  id: string;
  /** When it was last published. */
  at: string;
  /** `previous` is the one that a rollback goes to. */
  role?: "current" | "previous";
}

/** A section's releases in a store, the newest first. */
export function listReleases(store: string, name: string): ListedRelease[] {
  const folder = publishedFolder(store, name);
  const current = currentRelease(folder);
  const history = readHistory(folder, current);
  const previousId = history.find(({ id }) => id === current?.id)?.replaced;
  return history.map(({ id, at }) => ({
    id,
    at,
    role: id === current?.id ? "current" : id === previousId ? "previous" : undefined,
  }));
}
