import { Button, Link, useSite } from "labsite/section";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { bibPath, FEED_PATH, type List } from "../library/lists";
import type { ListPage } from "./fetch-list-page";
import styles from "./publication-list.module.css";

function saveBib(pages: ListPage[]): void {
  const entries = pages.flatMap(({ publications }) => publications.map(({ bibtex }) => `${bibtex}\n`));
  const href = URL.createObjectURL(new Blob([entries.join("\n")], { type: "application/x-bibtex" }));
  Object.assign(document.createElement("a"), { href, download: "papers.bib" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function ListDownloads({ list, held }: { list: List; held?: ListPage[] }): ReactNode {
  const { t } = useTranslation();
  if (useSite().outsideApi) return null;
  return (
    <div className={styles.downloads}>
      {held ? (
        <Button look="small" onClick={() => saveBib(held)}>
          {t("downloadBib")}
        </Button>
      ) : (
        <Link look="small" to={bibPath(list)} download>
          {t("downloadBib")}
        </Link>
      )}
      {!list.isSearch && !list.member && !list.year && (
        <Link look="small" to={FEED_PATH} type="application/atom+xml">
          {t("feed")}
        </Link>
      )}
    </div>
  );
}
