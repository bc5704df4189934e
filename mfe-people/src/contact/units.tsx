import type { ReactNode } from "react";
import { Text } from "labsite/section";
import type { Unit } from "./contact";
import styles from "./units.module.css";

export function Units({ units }: { units: Unit[] }): ReactNode {
  if (units.length === 0) return null;
  return (
    <ul className={styles.units}>
      {units.map(({ name, translation }, index) => (
        <li key={index}>
          <b>
            <Text value={name} />
          </b>
          <Text value={translation} />
        </li>
      ))}
    </ul>
  );
}
