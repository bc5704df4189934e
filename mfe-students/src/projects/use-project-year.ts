import { useToday } from "labsite/section";
import { useEffect } from "react";
import { projectYear } from "./project-year";

/** Also moves the document's title on from `loadedYear`, which in an export is the year it was made. */
export function useProjectYear(loadedYear: number): number {
  const year = projectYear(useToday());
  useEffect(() => {
    if (year !== loadedYear) document.title = document.title.replace(/\d{4}/, String(year));
  }, [year, loadedYear]);
  return year;
}
