import { useSite, type Language } from "labsite/section";
import { type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import styles from "./outline.module.css";
import type { Heading } from "./page-document";

/** The page's table of contents. `lang` is that of the headings, when it is not the page's. */
export function Outline({ headings, lang }: { headings: Heading[]; lang?: Language }): ReactNode {
  const { t } = useTranslation("shared");
  const site = useSite();
  return (
    <nav className={styles.outline} aria-label={t("prose.outline")}>
      <p aria-hidden lang={lang && site.lang}>
        {t("prose.outline")}
      </p>
      <ol>
        {headings.map(({ id, text }) => (
          <li key={id}>
            <a href={`#${id}`}>{text}</a>
          </li>
        ))}
      </ol>
    </nav>
  );
}
