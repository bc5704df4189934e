import { Page, Spinner, useDeferred, type Deferred } from "labsite/section";
import { useEffect, type ReactNode } from "react";
import { useNavigate } from "react-router-dom";
import type { CourseAddress } from "../api/course-address";
import type { CourseCard } from "../catalog/course-card";
import { CourseDetails } from "./course-details";
import { CourseHeader } from "./course-header";
import styles from "./course-page.module.css";
import { HeadingLanguage } from "./heading-language";
import type { LoadedCourse } from "./load-course";

export const NOT_FOUND = "/page-not-found";

export interface CoursePageData {
  address: CourseAddress;
  loaded: Deferred<LoadedCourse>;
  /** What is known of the course while it loads. */
  card?: CourseCard;
}

export function CoursePage({ data: { address, loaded, card } }: { data: CoursePageData }): ReactNode {
  const state = useDeferred(loaded);
  const navigate = useNavigate();
  useEffect(() => {
    if (state.status === "failed") void navigate(NOT_FOUND, { replace: true });
  }, [state.status, navigate]);

  const ready = state.status === "ready" ? state.value : undefined;
  return (
    <HeadingLanguage lang={ready?.lang}>
      <Page lang={ready?.lang}>
        <div className={styles.course}>
          <CourseHeader
            address={address}
            course={ready?.course ?? card}
            semesterLabel={ready?.semesterLabel}
          />
          {ready ? <CourseDetails address={address} loaded={ready} /> : <Spinner />}
        </div>
      </Page>
    </HeadingLanguage>
  );
}
