import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import styles from "./spinner.module.css";

export function Spinner({ label }: { label?: string }): ReactNode {
  const { t } = useTranslation("shared");
  return (
    <p className={styles.spinner} role="status">
      {label ?? t("loading")}
    </p>
  );
}
