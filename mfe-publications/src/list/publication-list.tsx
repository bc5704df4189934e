import { Link, Notice, Spinner, useDeferred, type Deferred } from "labsite/section";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { listPath, type List } from "../library/lists";
import { EndlessList } from "./endless-list";
import { ListDownloads } from "./list-downloads";
import type { ListStart } from "./load-list";
import styles from "./publication-list.module.css";

interface Props {
  list: List;
  page: number;
  start: Deferred<ListStart>;
  /** Of the year headings. */
  level: 2 | 3;
}

export function PublicationList({ list, page, start, level }: Props): ReactNode {
  const { t } = useTranslation();
  const state = useDeferred(start);

  if (state.status === "loading")
    return (
      <div className={styles.loading}>
        <Spinner />
      </div>
    );
  // The loader has logged the failure. Only a visitor who asked a question is owed an answer.
  if (state.status === "failed") return list.isSearch && <Notice tone="warning">{t("search.failed")}</Notice>;

  const { first, held } = state.value;
  return (
    <div className={styles.list}>
      <div className={styles.summary}>
        <p role="status">
          {first.total > 0 && <strong>{t("total", { count: first.total })}</strong>}
          {first.total === 0 && t(list.isSearch ? "search.none" : "none")}
        </p>
        {list.isSearch && (
          <Link to={listPath({})} keepScroll>
            {t("search.clear")}
          </Link>
        )}
        {first.total > 0 && <ListDownloads list={list} held={held} />}
      </div>
      {first.publications.length > 0 && (
        <EndlessList key={listPath(list, page)} list={list} page={page} start={state.value} level={level} />
      )}
    </div>
  );
}
