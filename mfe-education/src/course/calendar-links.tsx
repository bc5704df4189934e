import { absoluteUrl, Link, useSite } from "labsite/section";
import type { ReactNode } from "react";
import { calendarPath } from "../api/course-address";
import styles from "./calendar-links.module.css";
import { useHeadings } from "./heading-language";

export function CalendarLinks({ courseId }: { courseId: string }): ReactNode {
  const t = useHeadings();
  const path = calendarPath(courseId);
  // A calendar program subscribes to a webcal: link, where it would only import a download.
  const subscription = absoluteUrl(useSite(), path).replace(/^https?:/, "webcal:");
  return (
    <p className={styles.links}>
      <Link to={subscription} look="small">
        {t("calendar.subscribe")}
      </Link>
      <Link to={path} look="small" download={`${courseId}.ics`}>
        {t("calendar.download")}
      </Link>
    </p>
  );
}
