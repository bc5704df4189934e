import type { PublishedSearchEntry } from "../release/release";

/** What `/v1/search-entries` answers: all that a search in one language needs. */
export interface SearchIndex {
  entries: PublishedSearchEntry[];
  /** Each group's name in this language, by its name in any. */
  groupNames: Record<string, string>;
}

/** A link names a group in its page's language, and the language switch keeps that name. */
export function groupNames(
  entries: PublishedSearchEntry[],
  translations: PublishedSearchEntry[],
): Record<string, string> {
  const groupAt = new Map(entries.map(({ path, group }) => [path, group]));
  return Object.fromEntries([
    ...translations.map(({ path, group }) => [group, groupAt.get(path) ?? group] as const),
    ...entries.map(({ group }) => [group, group] as const),
  ]);
}
