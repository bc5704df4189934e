import { Link, Notice, Spinner, useDeferred, type Deferred } from "labsite/section";
import { useEffect, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useLocation, useNavigate } from "react-router-dom";
import styles from "./when-loaded.module.css";

interface Props<Value> {
  deferred: Deferred<Value>;
  loadingLabel?: string;
  children: (value: Value) => ReactNode;
}

/** The loading and failed states of a page of topics. */
export function WhenLoaded<Value>({ deferred, loadingLabel, children }: Props<Value>): ReactNode {
  const { t } = useTranslation();
  const { pathname, search, hash } = useLocation();
  const navigate = useNavigate();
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
          <Link
            to={pathname}
            look="button"
            onClick={(event) => {
              // Only the very same URL runs the loader again, and the link itself would drop the query and anchor.
              event.preventDefault();
              void navigate(pathname + search + hash, { replace: true, preventScrollReset: true });
            }}
          >
            {t("topics.retry")}
          </Link>
        </Notice>
      )}
    </div>
  );
}
