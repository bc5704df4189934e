import type { ReactNode } from "react";
import type { CourseCard } from "./course-card";
import { CourseTiles } from "./course-tiles";

export function CourseCards({ data }: { data: CourseCard[] }): ReactNode {
  return <CourseTiles cards={data} shape="compact" />;
}
