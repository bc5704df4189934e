import { Button } from "labsite/section";
import { useEffect, useId, useRef, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router-dom";
import { filteredPath, TEXT_PARAMETER, type Filter } from "./filter";
import styles from "./filter-bar.module.css";

interface Props {
  path: string;
  filter: Filter;
  label: string;
}

/** A GET form. With JavaScript it puts each keystroke in the URL, without adding to the history. */
export function TextFilter({ path, filter, label }: Props): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  // The URL trails the keyboard, so the field follows it only where it holds something never typed.
  const typed = useRef(new Set([filter.text]));

  useEffect(() => {
    if (!input.current) return;
    if (!typed.current.has(filter.text)) input.current.value = filter.text;
    if (input.current.value === filter.text) typed.current = new Set([filter.text]);
  }, [filter.text]);

  function apply(): void {
    const text = input.current?.value ?? "";
    typed.current.add(text);
    void navigate(filteredPath(path, { ...filter, text }), { replace: true, preventScrollReset: true });
  }

  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        apply();
      }}
    >
      <label htmlFor={id}>{label}</label>
      {filter.choice && <input type="hidden" name={filter.parameter} value={filter.choice} />}
      <input
        ref={input}
        id={id}
        type="search"
        name={TEXT_PARAMETER}
        defaultValue={filter.text}
        maxLength={200}
        autoComplete="off"
        onChange={apply}
      />
      <Button type="submit">{t("filter.apply")}</Button>
    </form>
  );
}
