import { Failure, Spinner, useDeferred, type Deferred } from "labsite/section";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import styles from "./when-loaded.module.css";

interface Props<Value> {
  deferred: Deferred<Value>;
  loadingLabel?: string;
  children: (value: Value) => ReactNode;
}

/** The loading and failed states of a page of topics. */
export function WhenLoaded<Value>({ deferred, loadingLabel, children }: Props<Value>): ReactNode {
  const { t } = useTranslation();
  const state = useDeferred(deferred);

  if (state.status === "ready") return children(state.value);
  return (
    <div className={styles.placeholder}>
      {state.status === "loading" ? (
        <Spinner label={loadingLabel} />
      ) : (
        <Failure message={t("topics.failed")} />
      )}
    </div>
  );
}
