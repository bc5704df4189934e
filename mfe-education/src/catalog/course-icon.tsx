import type { ReactNode } from "react";
import styles from "./course-icon.module.css";
import { iconDrawing } from "./icon-drawings";

export function CourseIcon({ name }: { name: string | undefined }): ReactNode {
  const [outline, detail] = iconDrawing(name);
  return (
    <svg className={styles.icon} viewBox="0 0 48 48" aria-hidden="true">
      <path d={outline} />
      <path d={detail} className={styles.detail} />
    </svg>
  );
}
