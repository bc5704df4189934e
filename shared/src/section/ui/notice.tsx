import type { ReactNode } from "react";
import styles from "./notice.module.css";

interface Props {
  tone?: "info" | "success" | "warning";
  children: ReactNode;
}

/** A boxed message. Screen readers announce a success or a warning. */
export function Notice({ tone = "info", children }: Props): ReactNode {
  const role = { info: undefined, success: "status", warning: "alert" }[tone];
  return (
    <div className={styles.notice} data-tone={tone} role={role}>
      {children}
    </div>
  );
}
