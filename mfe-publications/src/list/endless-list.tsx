import { Link, Spinner } from "labsite/section";
import { useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { listPath, type List } from "../library/lists";
import styles from "./endless-list.module.css";
import { groupByYear } from "./group-by-year";
import { yearLabel } from "./list-title";
import type { ListStart } from "./load-list";
import { onPlainClick } from "./on-plain-click";
import { PublicationEntry } from "./publication-entry";
import { useFocusEntry } from "./use-focus-entry";
import { useNearBottom } from "./use-near-bottom";
import { usePages } from "./use-pages";
import { usePlaceAfterReload } from "./use-place-after-reload";
import { useYearJump, yearAnchor } from "./use-year-jump";
import { YearChart } from "./year-chart";

interface Props {
  list: List;
  page: number;
  start: ListStart;
  level: 2 | 3;
}

export function EndlessList({ list, page, start, level }: Props): ReactNode {
  const { t } = useTranslation();
  const loaded = usePages(list, page, start);
  const { pages, hasMore, isLoading, loadNext } = loaded;
  usePlaceAfterReload(loaded);
  const jumpTo = useYearJump(list, page, loaded);
  const [isSkipped, setSkipped] = useState(false);
  useNearBottom(() => {
    if (!isSkipped && !isLoading) void loadNext();
  });
  const frame = useRef<HTMLDivElement>(null);
  const focusEntry = useFocusEntry(frame);
  const groups = groupByYear(pages);

  const Heading = `h${level}` as const;
  const showMore = async (): Promise<void> => {
    setSkipped(false);
    if (await loadNext()) focusEntry(groups.flatMap(([, publications]) => publications).length);
  };

  return (
    <div className={styles.layout}>
      <a href="#footer" className={styles.skip} onClick={() => setSkipped(true)}>
        {t("skip")}
      </a>
      <YearChart list={list} years={start.first.years} onPick={list.year ? undefined : jumpTo} />
      <div ref={frame} className={styles.groups}>
        {groups.map(([year, publications]) => (
          <section key={year} id={yearAnchor(year)} className={styles.group}>
            <Heading tabIndex={-1}>{yearLabel(year, t)}</Heading>
            <ul>
              {publications.map((publication) => (
                <PublicationEntry
                  key={publication.id}
                  publication={publication}
                  level={level === 2 ? 3 : 4}
                  t={t}
                />
              ))}
            </ul>
          </section>
        ))}
        <div className={styles.more}>
          {page > 0 && (
            <Link look="button" rel="prev" to={listPath(list, page - 1)}>
              {t("newer")}
            </Link>
          )}
          {hasMore && (
            <Link
              look="button"
              rel="next"
              to={listPath(list, page + pages.length)}
              onClick={onPlainClick(showMore)}
            >
              {t("more")}
            </Link>
          )}
          {isLoading && <Spinner />}
        </div>
      </div>
    </div>
  );
}
