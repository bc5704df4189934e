import { Link } from "labsite/section";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { listPath, type List } from "../library/lists";
import type { YearCount } from "./fetch-list-page";
import { yearLabel } from "./list-title";
import { onPlainClick } from "./on-plain-click";
import styles from "./year-chart.module.css";

interface Props {
  list: List;
  years: YearCount[];
  /** Without it, each year is only a link to its own page. */
  onPick?: (year: string) => unknown;
}

/** The year selector, with a bar for each year whose count is known. */
export function YearChart({ list, years, onPick }: Props): ReactNode {
  const { t } = useTranslation();
  const most = Math.max(...years.map(({ count = 0 }) => count));

  return (
    <nav className={styles.chart} aria-label={t("years")}>
      <ul>
        {years.map(({ year, count }) => (
          <li key={year}>
            <Link
              to={listPath({ ...list, year })}
              aria-current={year === list.year ? "page" : undefined}
              aria-label={count ? `${yearLabel(year, t)}: ${t("total", { count })}` : undefined}
              onClick={onPick && onPlainClick(() => onPick(year))}
            >
              <span>{yearLabel(year, t)}</span>{" "}
              {count && (
                <>
                  <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
                    <rect width={Math.max(3, Math.round((100 * count) / most))} height="100" />
                  </svg>
                  <small>{count}</small>
                </>
              )}
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}
