import { definePage, redirectTo, type LoaderContext } from "labsite/section";
import {
  coursePath,
  couldExist,
  isEightCharacterCode,
  isSameIgnoringCase,
  readAddress,
} from "../api/course-address";
import type { CourseCard } from "../catalog/course-card";
import { courseHead } from "./course-head";
import { CoursePage, NOT_FOUND, type CoursePageData } from "./course-page";
import { loadCourse } from "./load-course";

function knownPaths({ data }: LoaderContext): Promise<string[]> {
  return data<string[]>("course-paths").catch(() => []);
}

/** Where to send a visitor whose course failed to load: its path in the right letter case, if that differs. */
function fallbackFor(path: string, known: string[]): string {
  if (known.includes(path)) return NOT_FOUND;
  return known.find((each) => isSameIgnoringCase(each, path)) ?? NOT_FOUND;
}

export default definePage<CoursePageData>({
  async loader(context) {
    const address = readAddress(context.params);
    if (!address) throw redirectTo(NOT_FOUND);
    if (!isEightCharacterCode(address.courseId) && !couldExist(address, await knownPaths(context)))
      throw redirectTo(NOT_FOUND);

    const path = coursePath(address);
    const loaded = await context.defer(loadCourse(context, address));
    if (loaded.status === "failed") throw redirectTo(fallbackFor(path, await knownPaths(context)));
    if (loaded.status === "ready") {
      const { url = path } = loaded.value.course;
      if (url !== path && isSameIgnoringCase(url, path) && !context.site.outsideApi) throw redirectTo(url);
      return { address, loaded };
    }

    // The card only names the page while it loads, so the page can do without it.
    const cards = await context.data<CourseCard[]>("cards").catch(() => []);
    return { address, loaded, card: cards.find(({ id }) => id === address.courseId) };
  },
  head: courseHead,
  Component: CoursePage,
});
