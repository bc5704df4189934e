import { Text } from "labsite/section";
import type { ReactNode } from "react";
import type { Publication } from "./fetch-list-page";
import styles from "./venue-line.module.css";

/** Where the paper appeared, and the award that it got there. */
export function VenueLine({
  badge,
  details,
  award,
}: Pick<Publication, "badge" | "details" | "award">): ReactNode {
  return (
    <>
      {(badge ?? details) && (
        <p className={styles.details} dir="auto">
          {badge && <b>{badge}</b>} {details}
        </p>
      )}
      {award && (
        <p className={styles.award}>
          <span aria-hidden="true">★</span> <Text value={award} />
        </p>
      )}
    </>
  );
}
