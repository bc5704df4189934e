import type { ReactNode } from "react";
import styles from "./facts.module.css";

export interface Fact {
  label: ReactNode;
  value: ReactNode;
}

/** A compact panel of labelled values. Facts with no value are left out. */
export function Facts({ facts }: { facts: Fact[] }): ReactNode {
  const known = facts.filter(({ value }) => Boolean(value));
  if (known.length === 0) return null;
  return (
    <dl className={styles.facts}>
      {known.map(({ label, value }, index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
