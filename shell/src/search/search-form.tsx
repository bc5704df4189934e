import { Button, hrefFor, useSite } from "labsite/section";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { MAX_QUERY_LENGTH } from "./find-entries";
import styles from "./search.module.css";

export function SearchForm({
  query = "",
  onType,
}: {
  query?: string;
  onType?: (query: string) => void;
}): ReactNode {
  const { t } = useTranslation();
  const site = useSite();

  return (
    <form role="search" action={hrefFor(site, "/search")} className={styles.form}>
      <input
        key={query}
        type="search"
        name="q"
        defaultValue={query}
        maxLength={MAX_QUERY_LENGTH}
        autoComplete="off"
        aria-label={t("search.label")}
        placeholder={t("search.label")}
        onChange={({ target }) => onType?.(target.value)}
      />
      <Button type="submit" look="primary">
        {t("search.title")}
      </Button>
    </form>
  );
}
