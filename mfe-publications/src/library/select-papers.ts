import type { ResourceContext } from "labsite/section";
import { searchTerms } from "labsite/text";
import { forgiveTypo } from "./forgive-typo";
import { yearOf, type Filters } from "./lists";
import type { Paper } from "./paper";
import { holdsAll, relevanceOf } from "./search-text";

export interface Selection {
  papers: Paper[];
  /** Counted before the year's filter, so that a year's list still leads to the others. */
  years: Map<string, number>;
  /** What was searched for in place of a query that matches nothing. */
  corrected?: string;
}

export function isBy({ authors, members }: Paper, member: string): boolean {
  return authors.some(({ userName }) => userName === member) || Boolean(members?.includes(member));
}

export function countByYear(papers: Paper[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const year of papers.map(yearOf)) counts.set(year, (counts.get(year) ?? 0) + 1);
  return counts;
}

const byMember = new WeakMap<Paper[], Map<string, Paper[]>>();

/** Indexed once: publishing and an export ask for every member, and each time would go through all the papers. */
export function papersBy(all: Paper[], member: string): Paper[] {
  let index = byMember.get(all);
  if (!index) {
    byMember.set(all, (index = new Map<string, Paper[]>()));
    for (const paper of all)
      for (const name of new Set([
        ...paper.authors.map(({ userName }) => userName),
        ...(paper.members ?? []),
      ]))
        if (name && !index.get(name)?.push(paper)) index.set(name, [paper]);
  }
  return index.get(member) ?? [];
}

function search(
  all: Paper[],
  texts: string[],
  { q = "", sort }: Filters,
): { hits: Paper[]; corrected?: string[] } {
  const typed = [...new Set(searchTerms(q))];
  if (typed.length === 0) return { hits: [] };

  const matching = (words: string[]): number[] => {
    const isMatch = holdsAll(words);
    return Array.from(all.keys()).filter((index) => isMatch(texts[index] ?? ""));
  };
  let indexes = matching(typed);
  const corrected = indexes.length === 0 ? forgiveTypo(typed, texts) : undefined;
  if (corrected) indexes = matching(corrected);
  if (sort) {
    const scores = new Map(
      indexes.map((index) => [index, relevanceOf(texts[index] ?? "", corrected ?? typed)]),
    );
    indexes.sort((a, b) => (scores.get(b) ?? 0) - (scores.get(a) ?? 0));
  }

  return { hits: indexes.map((index) => all[index] as Paper), corrected };
}

/** The papers that pass every filter, newest first unless sorted. Each word of `q` must start a word of theirs. */
export async function selectPapers(data: ResourceContext["data"], filters: Filters): Promise<Selection> {
  const { q, type, member, year } = filters;
  const [all, texts] = await Promise.all([data<Paper[]>("papers"), q ? data<string[]>("search-texts") : []]);
  const { hits, corrected } = q ? search(all, texts, filters) : { hits: all };
  const found = (member ? papersBy(hits, member) : hits).filter((paper) => !type || paper.kind === type);
  const papers = year ? found.filter((paper) => yearOf(paper) === year) : found;
  return {
    papers,
    years: countByYear(filters.sort ? [...found].sort((a, b) => (b.year ?? 0) - (a.year ?? 0)) : found),
    corrected: papers.length > 0 ? corrected?.join(" ") : undefined,
  };
}
