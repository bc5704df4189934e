import { definePage, redirectTo, type LoaderContext } from "labsite/section";
import { coursePath, readAddress } from "../api/course-address";
import type { CourseCard } from "../catalog/course-card";
import { courseHead } from "./course-head";
import { CoursePage, NOT_FOUND, type CoursePageData } from "./course-page";
import { loadCourse } from "./load-course";

/** Where to send a visitor whose course failed to load: its path in the right letter case, if that differs. */
async function fallbackFor({ data }: LoaderContext, path: string): Promise<string> {
  const known = await data<string[]>("course-paths").catch((): string[] => []);
  if (known.includes(path)) return NOT_FOUND;
  return known.find((each) => each.toLowerCase() === path.toLowerCase()) ?? NOT_FOUND;
}

export default definePage<CoursePageData>({
  async loader(context) {
    const address = readAddress(context.params);
    if (!address) throw redirectTo(NOT_FOUND);
    const loaded = await context.defer(loadCourse(context, address));
    if (loaded.status === "failed") throw redirectTo(await fallbackFor(context, coursePath(address)));
    if (loaded.status === "ready") return { address, loaded };

    // The card only names the page while it loads, so the page can do without it.
    const cards = await context.data<CourseCard[]>("cards").catch(() => []);
    return { address, loaded, card: cards.find(({ id }) => id === address.courseId) };
  },
  head: courseHead,
  Component: CoursePage,
});
