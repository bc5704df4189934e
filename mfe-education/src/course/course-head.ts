import { absoluteUrl, plain, type PageModule } from "labsite/section";
import { calendarPath, coursePath, shortCode } from "../api/course-address";
import type { CoursePageData } from "./course-page";

export const courseHead: PageModule<CoursePageData>["head"] = ({ data, site, t }) => {
  const { address, loaded, card } = data;
  const { courseId, semester } = address;
  const course = loaded.status === "ready" ? loaded.value.course : undefined;
  const known = course ?? card;
  const name = known && plain(known.name);
  const named = name ? `${name} (${courseId})` : courseId;
  const title = semester ? `${named}, ${t("course.archive", { semester })}` : named;
  const description = plain(known?.description ?? title);

  return {
    title,
    description,
    feeds:
      semester || site.outsideApi ? [] : [{ title, type: "text/calendar", path: calendarPath(courseId) }],
    jsonLd: course && {
      "@context": "https://schema.org",
      "@type": "Course",
      name,
      courseCode: shortCode(courseId),
      description,
      url: absoluteUrl(site, coursePath(address)),
      inLanguage: course.lang,
      teaches: course.topics.map(plain),
      provider: { "@type": "Organization", name: site.name, url: absoluteUrl(site, "/") },
    },
  };
};
