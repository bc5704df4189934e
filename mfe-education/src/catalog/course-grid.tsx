import { Link, Notice, useQuery } from "labsite/section";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { CourseCard } from "./course-card";
import { filterPath, FILTERS, matches, readFilter } from "./course-filter";
import styles from "./course-grid.module.css";
import { CourseTiles } from "./course-tiles";

export function CourseGrid({ cards }: { cards: CourseCard[] }): ReactNode {
  const { t } = useTranslation();
  const chosen = readFilter(useQuery());
  const shown = cards.filter((card) => matches(card, chosen));
  if (cards.length === 0) return <Notice>{t("grid.none")}</Notice>;

  return (
    <>
      <div className={styles.bar}>
        <nav className={styles.filters} aria-label={t("grid.filters")}>
          {FILTERS.map((filter) => (
            <Link
              key={filter}
              to={filterPath(filter)}
              look="chip"
              aria-current={filter === chosen}
              keepScroll
            >
              {t(`filter.${filter}`)}
            </Link>
          ))}
        </nav>
        <p role="status">{t("grid.count", { count: shown.length })}</p>
      </div>
      {shown.length > 0 ? (
        <CourseTiles cards={shown} shape="square" />
      ) : (
        <Notice>
          <p>{t("grid.noMatch")}</p>
          <Link to={filterPath("all")} look="button" keepScroll>
            {t("grid.showAll")}
          </Link>
        </Notice>
      )}
    </>
  );
}
