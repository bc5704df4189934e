import type { ReactNode } from "react";
import styles from "./detail-list.module.css";

interface Props {
  details: [label: string, value: ReactNode][];
  className?: string;
}

/** Labelled values in a row that wraps, each as wide as it needs. Those with no value are left out. */
export function DetailList({ details, className = "" }: Props): ReactNode {
  const known = details.filter(([, value]) => Boolean(value));
  if (known.length === 0) return null;
  return (
    <dl className={`${styles.details} ${className}`}>
      {known.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
