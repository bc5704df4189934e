import { identifierKeys } from "../identifiers";
import { isPreprint, versionsIn, type Work } from "../work";
import { YEARS_TO_ARTICLE } from "./compare-works";
import { titleKey } from "./likeness";

/** Thousands of entries may carry one book's DOI. Comparing them all with each other would take minutes. */
const MOST_UNDER_ONE_KEY = 30;

/** Finds the few works that one is worth comparing with. */
export class WorkIndex {
  private readonly works = new Map<string, Work[]>();

  under(key: string): Work[] {
    return this.works.get(key) ?? [];
  }

  /** Gives the candidates for a work, the likeliest first, and adds it if asked to. */
  lookUp(work: Work, { add }: { add: boolean }): Work[] {
    const { paper, entry } = work;
    const title = titleKey(paper);
    const keys = [paper.id, ...identifierKeys(paper)];
    for (const field of ["preprint", "published"] as const)
      for (const version of versionsIn(entry, field)) keys.push(...identifierKeys(version));
    keys.push(`${paper.year} ${title}`);

    const found: Work[] = [];
    for (const key of keys) {
      const works = this.works.get(key);
      if (works) found.push(...works);
      if (add && !works) this.works.set(key, [work]);
      else if (add && works && works.length < MOST_UNDER_ONE_KEY) works.push(work);
    }
    if (paper.year && isPreprint(paper))
      for (const years of YEARS_TO_ARTICLE) found.push(...this.under(`${paper.year + years} ${title}`));
    return found.length === 0 ? found : [...new Set(found)].filter((other) => other !== work);
  }
}
