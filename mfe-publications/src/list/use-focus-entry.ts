import { useEffect, useState, type RefObject } from "react";

/** Gives a function that moves the keyboard's place to an entry of the list, once that is shown. */
export function useFocusEntry(list: RefObject<HTMLElement | null>): (index: number) => void {
  const [index, setIndex] = useState(-1);
  useEffect(() => {
    list.current?.querySelectorAll("li")[index]?.querySelector<HTMLElement>("a, summary")?.focus();
  }, [list, index]);
  return setIndex;
}
