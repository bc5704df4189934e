import { Link, Text, type Settled } from "labsite/section";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { HITS_PER_PAGE, type SearchResults } from "./find-entries";
import styles from "./search.module.css";
import { searchPath, type SearchRequest } from "./search-request";

interface Props {
  request: SearchRequest;
  results: Settled<SearchResults> | { status: "loading" };
  /** The results are an earlier query's. They keep their place until the new ones come, but cannot be chosen. */
  outdated?: boolean;
  perGroup?: number;
}

export function Results({ request, results, outdated = false, perGroup = HITS_PER_PAGE }: Props): ReactNode {
  const { t } = useTranslation();
  const { q, page = 1 } = request;
  const groups = results.status === "ready" ? results.value.groups.filter(({ hits }) => hits.length > 0) : [];
  const count = groups.reduce((sum, { total }) => sum + total, 0);
  const status = outdated ? "loading" : results.status;
  const outcome = status !== "ready" ? status : count > 0 ? "found" : "nothing";

  return (
    <div className={styles.results}>
      <p role="status">{outdated || q.trim() ? t(`search.${outcome}`, { count }) : t("search.hint")}</p>
      {request.group && (
        <p className={styles.more}>
          <Link to={searchPath({ q })}>{t("search.all")}</Link>
        </p>
      )}
      {groups.map(({ name, total, hits }) => {
        const shown = hits.slice(0, perGroup);
        const before = (page - 1) * perGroup;
        // The dialog shows only the start of a page.
        const nextPage = perGroup < HITS_PER_PAGE ? page : page + 1;
        return (
          <section key={name} inert={outdated}>
            <h2>
              {name}{" "}
              <span dir="ltr">
                {shown.length < total ? `${before + 1}–${before + shown.length} / ${total}` : total}
              </span>
            </h2>
            <ul>
              {shown.map(({ path, title, detail }, index) => (
                <li key={`${path} ${index}`}>
                  <Link to={path}>
                    <strong>
                      <Text value={title} />
                    </strong>{" "}
                    <Text value={detail} />
                  </Link>
                </li>
              ))}
              {before + shown.length < total && (
                <li className={styles.more}>
                  <Link to={searchPath({ q, group: name, page: nextPage })}>
                    {t("search.more", { group: name })}
                  </Link>
                </li>
              )}
            </ul>
          </section>
        );
      })}
    </div>
  );
}
