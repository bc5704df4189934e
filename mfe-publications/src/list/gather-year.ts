import type { ListPage } from "./fetch-list-page";

/**
 * One year's papers from a backend that has only the paged list. That is newest first, so halving
 * finds the year's first page in a few calls.
 */
export async function gatherYear(
  year: string,
  fetchPage: (page: number) => Promise<ListPage>,
): Promise<ListPage> {
  const fetched = new Map<number, ListPage>();
  const pageAt = async (index: number): Promise<ListPage> => {
    const page = fetched.get(index) ?? (await fetchPage(index));
    fetched.set(index, page);
    return page;
  };
  const rank = (text = ""): number => Number(text) || 0;
  const lastRank = ({ publications }: ListPage): number => rank(publications.at(-1)?.year);

  const { total, pageSize, years } = await pageAt(0);
  const isListed = !rank(year) || years.some((each) => each.year === year);
  const pageCount = isListed && pageSize > 0 ? Math.ceil(total / pageSize) : 0;
  let low = 0;
  for (let high = pageCount; low < high;) {
    const middle = Math.floor((low + high) / 2);
    if (lastRank(await pageAt(middle)) > rank(year)) low = middle + 1;
    else high = middle;
  }

  const publications = [];
  for (let index = low; index < pageCount; index++) {
    const page = await pageAt(index);
    publications.push(...page.publications.filter((each) => each.year === year));
    if (page.publications.at(-1)?.year !== year) break;
  }
  return { total: publications.length, pageSize: publications.length, years, publications };
}
