import { Text, type Phrase } from "labsite/section";
import type { ReactNode } from "react";
import styles from "./timeline.module.css";

export function Timeline({ steps }: { steps: { when: Phrase; what: Phrase }[] }): ReactNode {
  if (steps.length === 0) return null;
  return (
    <ol className={styles.timeline}>
      {steps.map(({ when, what }, index) => (
        <li key={index}>
          <strong>
            <Text value={when} />
          </strong>
          <Text value={what} />
        </li>
      ))}
    </ol>
  );
}
