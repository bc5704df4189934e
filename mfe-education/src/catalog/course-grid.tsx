import { Link, Notice, Text, useQuery } from "labsite/section";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { CourseCard } from "./course-card";
import { ALL, filterPath, filtersFor } from "./course-filter";
import styles from "./course-grid.module.css";
import type { CourseGroups } from "./course-groups";
import { CourseTiles } from "./course-tiles";

export function CourseGrid({ cards, groups }: { cards: CourseCard[]; groups: CourseGroups }): ReactNode {
  const { t } = useTranslation();
  const asked = useQuery().get("filter");
  const filters = filtersFor(groups, cards);
  const chosen = filters.find(({ id }) => id === asked) ?? ALL;
  const shown = cards.filter(chosen.keeps);
  if (cards.length === 0) return <Notice>{t("grid.none")}</Notice>;

  return (
    <>
      <div className={styles.bar}>
        {filters.length > 1 && (
          <nav className={styles.filters} aria-label={t("grid.filters")}>
            {filters.map((filter) => (
              <Link
                key={filter.id}
                to={filterPath(filter)}
                look="chip"
                aria-current={filter === chosen}
                keepScroll
              >
                <Text value={filter.label ?? t(`filter.${filter.id}`)} />
              </Link>
            ))}
          </nav>
        )}
        <p role="status">{t("grid.count", { count: shown.length })}</p>
      </div>
      {shown.length > 0 ? (
        <CourseTiles cards={shown} shape="square" />
      ) : (
        <Notice>
          <p>{t("grid.noMatch")}</p>
          <Link to={filterPath(ALL)} look="button" keepScroll>
            {t("grid.showAll")}
          </Link>
        </Notice>
      )}
    </>
  );
}
