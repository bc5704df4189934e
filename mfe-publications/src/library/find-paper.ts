import type { Paper } from "./paper";

const indexes = new WeakMap<Paper[], Map<string, Paper>>();

function indexOf(papers: Paper[]): Map<string, Paper> {
  const index = new Map<string, Paper>();
  for (const paper of papers)
    for (const name of [...(paper.formerIds ?? []), ...(paper.keys ?? [])])
      index.set(name.toLowerCase(), paper);
  for (const paper of papers) index.set(paper.id, paper);
  indexes.set(papers, index);
  return index;
}

/** By an id or key that it has or had, in any letter case. */
export function findPaper(papers: Paper[], name: string): Paper | undefined {
  return (indexes.get(papers) ?? indexOf(papers)).get(name.toLowerCase());
}
