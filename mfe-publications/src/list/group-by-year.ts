import type { ListPage, Publication } from "./fetch-list-page";

/**
 * A ranked list is one group, with "" for its year. A paper that is on two pages, as when another
 * backend's list changes unnoticed, is shown once.
 */
export function groupByYear(
  pages: ListPage[],
  isRanked = false,
): [year: string, publications: Publication[]][] {
  const groups = new Map<string, Map<string, Publication>>();
  for (const publication of pages.flatMap(({ publications }) => publications)) {
    const year = isRanked ? "" : publication.year;
    const group = groups.get(year) ?? new Map<string, Publication>();
    groups.set(year, group.set(publication.id, publication));
  }
  return [...groups].map(([year, group]) => [year, [...group.values()]]);
}
