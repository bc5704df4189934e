import { Link, Text, type Settled } from "labsite/section";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { SearchResults } from "./find-entries";
import styles from "./search.module.css";

interface Props {
  query: string;
  results: Settled<SearchResults> | { status: "loading" };
  perGroup?: number;
}

export function Results({ query, results, perGroup }: Props): ReactNode {
  const { t } = useTranslation();
  const groups = results.status === "ready" ? results.value.groups : [];
  const count = groups.reduce((sum, { total }) => sum + total, 0);
  const outcome = results.status !== "ready" ? results.status : count > 0 ? "found" : "nothing";

  return (
    <div className={styles.results}>
      <p role="status">{query.trim() ? t(`search.${outcome}`, { count }) : t("search.hint")}</p>
      {groups.map(({ name, total, hits }) => {
        const shown = hits.slice(0, perGroup);
        return (
          <section key={name}>
            <h2>
              {name} <span>{shown.length < total ? `${shown.length} / ${total}` : total}</span>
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
            </ul>
          </section>
        );
      })}
    </div>
  );
}
