import { Notice, Page, PageHeader, useDeferred, type Deferred } from "labsite/section";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { MAX_QUERY_LENGTH, type SearchResults } from "./find-entries";
import { Results } from "./results";
import styles from "./search.module.css";
import { SearchForm } from "./search-form";
import type { SearchRequest } from "./search-request";

export interface SearchData {
  request: SearchRequest;
  /** Null when the query is too long. */
  results: Deferred<SearchResults> | null;
}

function DeferredResults({
  request,
  results,
}: {
  request: SearchRequest;
  results: Deferred<SearchResults>;
}): ReactNode {
  return <Results request={request} results={useDeferred(results)} />;
}

export function SearchPage({ data: { request, results } }: { data: SearchData }): ReactNode {
  const { t } = useTranslation();
  return (
    <Page>
      <PageHeader title={t("search.title")} />
      <div className={styles.column}>
        <SearchForm query={request.q} />
        {results ? (
          <DeferredResults request={request} results={results} />
        ) : (
          <Notice tone="warning">{t("search.tooLong", { limit: MAX_QUERY_LENGTH })}</Notice>
        )}
      </div>
    </Page>
  );
}
