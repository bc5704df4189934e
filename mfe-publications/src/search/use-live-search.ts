import { useEffect, useRef, type RefObject } from "react";
import { useNavigate } from "react-router-dom";
import { listPath, readFilters, type Filters } from "../library/lists";

const pathOf = (filters: Filters): string => listPath({ ...filters, isSearch: true });

/** Keeps a form's fields and the URL in step. Gives a function that searches after a delay. */
export function useLiveSearch(
  form: RefObject<HTMLFormElement | null>,
  filters: Filters,
): (delayMs: number) => void {
  const navigate = useNavigate();
  const shown = pathOf(filters);
  const asked = useRef(shown);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);

  // Back, or a link, has changed the search. The answer to the form's own must not undo later typing.
  useEffect(() => {
    if (asked.current === shown) return;
    asked.current = shown;
    const query = new URLSearchParams(shown.split("?")[1]);
    for (const field of form.current?.querySelectorAll<HTMLInputElement | HTMLSelectElement>("[name]") ?? [])
      field.value = query.get(field.name) ?? "";
  }, [form, shown]);

  useEffect(() => () => clearTimeout(timer.current), []);

  return (delayMs) => {
    clearTimeout(timer.current);
    timer.current = setTimeout(() => {
      if (!form.current) return;
      // A search is one step in the history, however many keys it took.
      const replace = asked.current !== pathOf({});
      asked.current = pathOf(readFilters(new FormData(form.current)));
      void navigate(asked.current, { replace, preventScrollReset: true });
    }, delayMs);
  };
}
