import { RichText, type Html } from "labsite/section";
import type { ReactNode } from "react";
import styles from "./intro.module.css";

export function Intro({ html }: { html: Html | undefined }): ReactNode {
  return html && <RichText html={html} className={styles.intro} />;
}
