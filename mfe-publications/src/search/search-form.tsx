import { Button, hrefFor, useSite } from "labsite/section";
import { useRef, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { listPath, type Filters } from "../library/lists";
import type { Overview } from "../library/paper";
import { yearLabel } from "../list/list-title";
import styles from "./search-form.module.css";
import { useLiveSearch } from "./use-live-search";

const TYPING_PAUSE_MS = 150;

export function SearchForm({ choices, filters }: { choices: Overview; filters: Filters }): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const form = useRef<HTMLFormElement>(null);
  const searchAfter = useLiveSearch(form, filters);

  const menus = {
    year: choices.years.map((year) => [year, yearLabel(year, t)]),
    type: choices.kinds.map((kind) => [kind, t(`kind.${kind}`)]),
    member: choices.members.filter(({ count }) => count > 0).map(({ userName, name }) => [userName, name]),
  };

  return (
    <form
      ref={form}
      role="search"
      aria-label={t("search.name")}
      action={hrefFor(site, listPath({}))}
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        searchAfter(0);
      }}
    >
      <div className={styles.text}>
        <label htmlFor="paper-q">{t("search.q")}</label>
        <input
          id="paper-q"
          type="search"
          name="q"
          defaultValue={filters.q}
          placeholder={t("search.hint")}
          autoComplete="off"
          spellCheck={false}
          onChange={() => searchAfter(TYPING_PAUSE_MS)}
        />
      </div>
      <Button type="submit" look="primary">
        {t("search.submit")}
      </Button>
      {(["year", "type", "member"] as const).map(
        (name) =>
          menus[name].length > 0 && (
            <div key={name}>
              <label htmlFor={`paper-${name}`}>{t(`search.${name}`)}</label>
              <select
                id={`paper-${name}`}
                name={name}
                defaultValue={filters[name]}
                onChange={() => searchAfter(0)}
              >
                <option value="">{t("search.any")}</option>
                {menus[name].map(([value, label]) => (
                  <option key={value} value={value}>
                    {label}
                  </option>
                ))}
              </select>
            </div>
          ),
      )}
      {filters.sort && <input type="hidden" name="sort" value={filters.sort} />}
      {site.exported && <noscript>{t("search.needsScript")}</noscript>}
    </form>
  );
}
