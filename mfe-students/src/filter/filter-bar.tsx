import { Link, Notice, Text } from "labsite/section";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ChoiceLink } from "./choice-link";
import type { Choice, Filter } from "./filter";
import styles from "./filter-bar.module.css";
import { TextFilter } from "./text-filter";

interface Props {
  path: string;
  filter: Filter;
  choices: Choice[];
  /** The catalog's group with the keys `text`, `choices`, `count`, `shown` and `noMatch`. */
  texts: "topics" | "schedule.filter";
  shown: number;
  total: number;
}

export function FilterBar({ path, filter, choices, texts, shown, total }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.bar}>
      <TextFilter path={path} filter={filter} label={t(`${texts}.text`)} />
      {choices.length > 0 && (
        <nav aria-label={t(`${texts}.choices`)}>
          <ul className={styles.choices}>
            {[{ id: "", label: t("filter.all") }, ...choices].map(({ id, label }) => (
              <li key={id}>
                <ChoiceLink path={path} filter={filter} choice={id} keepScroll>
                  <Text value={label} />
                </ChoiceLink>
              </li>
            ))}
          </ul>
        </nav>
      )}
      <p className={styles.count} role="status">
        {t(`${texts}.${shown === total ? "count" : "shown"}`, { count: total, shown })}
      </p>
      {shown === 0 && (
        <Notice>
          <p>{t(`${texts}.noMatch`)}</p>
          <Link to={path} look="button" keepScroll>
            {t("filter.clear")}
          </Link>
        </Notice>
      )}
    </div>
  );
}
