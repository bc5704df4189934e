import { RichText, Text } from "labsite/section";
import type { ReactNode } from "react";
import styles from "./areas.module.css";
import type { Area } from "./research";

export function Areas({ areas }: { areas: Area[] }): ReactNode {
  return (
    <ul className={styles.areas}>
      {areas.map(({ title, text }, index) => (
        <li key={index}>
          <h3>
            <Text value={title} />
          </h3>
          {text && <RichText html={text} className={styles.text} />}
        </li>
      ))}
    </ul>
  );
}
