import { Link } from "labsite/section";
import { Fragment, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import styles from "./authors.module.css";
import type { Byline } from "./fetch-list-page";

export function Authors({ authors, moreAuthors, edited }: Byline): ReactNode {
  const { t } = useTranslation();
  if (authors.length === 0) return null;
  return (
    <p className={styles.authors}>
      {authors.map(({ name, userName }, index) => (
        <Fragment key={index}>
          {index > 0 && ` ${t("and")} `}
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
