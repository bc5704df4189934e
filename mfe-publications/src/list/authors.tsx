import { Link, Text } from "labsite/section";
import { Fragment, type ReactNode } from "react";
import styles from "./authors.module.css";
import type { Byline } from "./fetch-list-page";
import type { Translate } from "./list-title";

const LONG_BYLINE = 15;
const FIRST_SHOWN = 5;

interface Props {
  byline: Byline;
  t: Translate;
  /** Of a long byline, show only the first authors, the members and the last. */
  shorten?: boolean;
}

export function Authors({ byline, t, shorten }: Props): ReactNode {
  const { authors, moreAuthors, edited, marks } = byline;
  if (authors.length === 0) return null;
  const and = ` ${t("and")} `;
  const isLong = shorten && authors.length > LONG_BYLINE;
  const isShown = (index: number): boolean =>
    !isLong || index < FIRST_SHOWN || index === authors.length - 1 || Boolean(authors[index]?.userName);
  const rest = authors.filter((_, index) => !isShown(index));

  return (
    <div className={styles.authors}>
      <p dir="auto">
        {authors.map(
          ({ name, userName, mark }, index) =>
            isShown(index) && (
              <Fragment key={index}>
                {index > 0 && (isShown(index - 1) ? and : " … ")}
                {userName ? (
                  <Link to={`/member/${encodeURIComponent(userName)}`}>{name}</Link>
                ) : (
                  <span>{name}</span>
                )}
                {mark}
              </Fragment>
            ),
        )}
        {moreAuthors && ` ${t("others")}`}
        {edited && ` ${t("editors", { count: authors.length })}`}
      </p>
      {rest.length > 0 && (
        <details>
          <summary>{t("moreAuthors", { count: rest.length })}</summary>
          {rest.map(({ name, mark = "" }) => name + mark).join(", ")}
        </details>
      )}
      {marks?.map(({ mark, meaning }) => (
        <small key={mark}>
          {mark} <Text value={meaning ?? t("equalContribution")} />{" "}
        </small>
      ))}
    </div>
  );
}
