import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Publication } from "../list/fetch-list-page";
import { PublicationEntry } from "../list/publication-entry";
import styles from "./picked-papers.module.css";

/** The titles are no headings, since the page around them may be at any level. */
export function PickedPapers({ data }: { data: Publication[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <ul className={styles.papers}>
      {data.map((publication) => (
        <PublicationEntry key={publication.id} publication={publication} t={t} />
      ))}
    </ul>
  );
}
