import { Failure, Link, Spinner, useDeferred, type Deferred } from "labsite/section";
import { useCallback, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { BY_RELEVANCE, listPath, type List } from "../library/lists";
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
  const path = listPath(list, page);
  const [latest, setLatest] = useState<{ path: string; total: number }>();
  const onTotal = useCallback((total: number) => setLatest({ path, total }), [path]);

  if (state.status === "loading")
    return (
      <div className={styles.loading}>
        <Spinner />
      </div>
    );
  if (state.status === "failed") {
    // The lab's own list, and the one on a member's page, fail with only the loader's log entry.
    const isSilent = level === 3 || path === listPath({});
    return !isSilent && <Failure message={t(list.isSearch ? "search.failed" : "failed")} />;
  }

  const { first, held } = state.value;
  const { total } = latest?.path === path ? latest : first;
  return (
    <div className={styles.list}>
      <div className={styles.summary}>
        <p role="status">
          {total > 0 && <strong>{t("total", { count: total })}</strong>}
          {total === 0 && t(list.isSearch ? "search.none" : "none")}
          {first.corrected && ` ${t("search.corrected", { corrected: first.corrected, q: list.q })}`}
        </p>
        {list.q && total > 1 && (
          <Link
            to={listPath({ ...list, sort: list.sort ? undefined : BY_RELEVANCE })}
            rel="nofollow"
            keepScroll
          >
            {t(list.sort ? "search.byDate" : "search.byRelevance")}
          </Link>
        )}
        {list.isSearch && (
          <Link to={listPath({})} keepScroll>
            {t("search.clear")}
          </Link>
        )}
        {total > 0 && <ListDownloads list={list} held={held} />}
      </div>
      {first.publications.length > 0 && (
        <EndlessList key={path} list={list} page={page} start={state.value} level={level} onTotal={onTotal} />
      )}
    </div>
  );
}
