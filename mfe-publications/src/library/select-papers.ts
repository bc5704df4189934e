import type { ResourceContext } from "labsite/section";
import { yearOf, type Filters } from "./lists";
import { fullName, type Paper } from "./paper";
import { searchTerms } from "./search-words";

export interface Selection {
  papers: Paper[];
  /** Counted before the year's filter, so that a year's list still leads to the others. */
  years: Map<string, number>;
}

export function isBy({ authors, members }: Paper, member: string): boolean {
  return authors.some(({ userName }) => userName === member) || Boolean(members?.includes(member));
}

export function countByYear(papers: Paper[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const year of papers.map(yearOf)) counts.set(year, (counts.get(year) ?? 0) + 1);
  return counts;
}

/** Each word once, after a space. It is made at publishing, so no search waits for an index. */
export function searchTextOf(
  paper: Paper,
  memberNames: ReadonlyMap<string, string>,
  labels: (string | undefined)[],
): string {
  const { title, authors, venue, series, publisher, keywords = [], abstract, year } = paper;
  // A member is found by the whole name, however the paper spells it.
  const names = authors.map(
    (author) => `${fullName(author)} ${memberNames.get(author.userName ?? "") ?? ""}`,
  );
  const text = [title, ...names, venue, series, publisher, ...keywords, ...labels, abstract, year].join(" ");
  return ` ${[...new Set(searchTerms(text))].join(" ")}`;
}

/** The papers that pass every filter, in the list's order. Each word of `q` must start a word of theirs. */
export async function selectPapers(
  data: ResourceContext["data"],
  { q, type, member, year }: Filters,
): Promise<Selection> {
  const [all, texts] = await Promise.all([data<Paper[]>("papers"), q ? data<string[]>("search-texts") : []]);
  const starts = [...new Set(searchTerms(q ?? ""))].map((word) => ` ${word}`);
  const found = all.filter(
    (paper, index) =>
      (!q || starts.length > 0) &&
      (!type || paper.kind === type) &&
      (!member || isBy(paper, member)) &&
      starts.every((start) => texts[index]?.includes(start)),
  );
  return {
    papers: year ? found.filter((paper) => yearOf(paper) === year) : found,
    years: countByYear(found),
  };
}
