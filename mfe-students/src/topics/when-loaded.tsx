import { Link, Notice, Spinner, useDeferred, type Deferred } from "labsite/section";
import { useEffect, type ReactNode } from "react";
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
  const cameLate = deferred.status === "loading" && state.status === "ready";

  // The router looked for the URL's anchor before the topics were there.
  useEffect(() => {
    if (cameLate) document.querySelector("[data-linked]")?.scrollIntoView();
  }, [cameLate]);

  if (state.status === "ready") return children(state.value);
  return (
    <div className={styles.placeholder}>
      {state.status === "loading" ? (
        <Spinner label={loadingLabel} />
      ) : (
        <Notice tone="warning">
          <p>{t("topics.failed")}</p>
          <Link to="" look="button" keepScroll>
            {t("topics.retry")}
          </Link>
        </Notice>
      )}
    </div>
  );
}
