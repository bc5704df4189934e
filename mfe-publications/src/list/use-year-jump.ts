import { useEffect, useRef, useState } from "react";
import { useNavigate } from "react-router-dom";
import { listPath, type List } from "../library/lists";
import { reachYear } from "./reach-year";
import type { Pages } from "./use-pages";

export const yearAnchor = (year: string): string => `year-${year}`;

/** Gives a function that takes the visitor to a year: down this list, or to the year's own page. */
export function useYearJump(
  list: List,
  firstIndex: number,
  { pages, loadNext }: Pages,
): (year: string) => Promise<void> {
  const navigate = useNavigate();
  const [reached, setReached] = useState<{ year: string }>();
  const wanted = useRef<string>(null);

  useEffect(() => {
    const group = reached && document.getElementById(yearAnchor(reached.year));
    group?.scrollIntoView();
    group?.querySelector<HTMLElement>("[tabindex]")?.focus({ preventScroll: true });
  }, [reached]);

  // A jump that is still loading must not move a visitor who has left.
  useEffect(() => () => void (wanted.current = null), []);

  return async (year) => {
    wanted.current = year;
    const loadOn: Pages["loadNext"] = () => (wanted.current === year ? loadNext() : Promise.resolve(null));
    const isHere = await reachYear(year, { pages, firstIndex, loadNext: loadOn });
    if (wanted.current !== year) return;
    if (isHere) setReached({ year });
    else await navigate(listPath({ ...list, year }));
  };
}
