import { Link } from "labsite/section";
import { Fragment, type ReactNode } from "react";
import styles from "./authors.module.css";
import type { Byline } from "./fetch-list-page";
import type { Translate } from "./list-title";

export function Authors({ byline, t }: { byline: Byline; t: Translate }): ReactNode {
  const { authors, moreAuthors, edited } = byline;
  const and = ` ${t("and")} `;
  if (authors.length === 0) return null;
  return (
    <p className={styles.authors}>
      {authors.map(({ name, userName }, index) => (
        <Fragment key={index}>
          {index > 0 && and}
          {userName ? (
            <Link to={`/member/${encodeURIComponent(userName)}`}>{name}</Link>
          ) : (
            <span>{name}</span>
          )}
        </Fragment>
      ))}
      {moreAuthors && ` ${t("others")}`}
      {edited && ` ${t("editors", { count: authors.length })}`}
    </p>
  );
}
