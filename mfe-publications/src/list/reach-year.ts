import type { ListPage } from "./fetch-list-page";

const MAX_PAGES_AWAY = 10;

const holds = (pages: ListPage[], year: string): boolean =>
  pages.some(({ publications }) => publications.some((each) => each.year === year));

/** How many more pages to try for a year that is not shown: none when it is behind, or too far on. */
function pagesToTry(year: string, pages: ListPage[], firstIndex: number): number {
  const last = pages.at(-1);
  if (!last) return 0;
  const position = (wanted?: string): number => last.years.findIndex((each) => each.year === wanted);
  if (position(year) < position(last.publications.at(-1)?.year)) return 0;

  // Without counts this is 0, and only loading on tells how far the year is.
  const papersBefore = last.years.slice(0, position(year)).reduce((sum, { count = 0 }) => sum + count, 0);
  const away = Math.floor(papersBefore / last.pageSize) - (firstIndex + pages.length - 1);
  return away > MAX_PAGES_AWAY ? 0 : MAX_PAGES_AWAY;
}

/** Loads on until the year is in the list. False when the visitor is better off at the year's own page. */
export async function reachYear(
  year: string,
  {
    pages,
    firstIndex,
    loadNext,
  }: { pages: ListPage[]; firstIndex: number; loadNext: () => Promise<ListPage[] | null> },
): Promise<boolean> {
  if (holds(pages, year)) return true;
  for (let left = pagesToTry(year, pages, firstIndex); left > 0; left--) {
    const longer = await loadNext();
    if (!longer) return false;
    if (holds(longer, year)) return true;
  }
  return false;
}
