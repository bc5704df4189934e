import type { ListPage, Publication } from "./fetch-list-page";

/** A paper that is on two pages, as when another backend's list changes unnoticed, is shown once. */
export function groupByYear(pages: ListPage[]): [year: string, publications: Publication[]][] {
  const groups = new Map<string, Map<string, Publication>>();
  for (const publication of pages.flatMap(({ publications }) => publications)) {
    const group = groups.get(publication.year) ?? new Map<string, Publication>();
    groups.set(publication.year, group.set(publication.id, publication));
  }
  return [...groups].map(([year, group]) => [year, [...group.values()]]);
}
