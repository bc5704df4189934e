import { Button } from "labsite/section";
import {
  useLayoutEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
} from "react";
import { useTranslation } from "react-i18next";
import { Results } from "./results";
import styles from "./search.module.css";
import { SearchForm } from "./search-form";
import { useLiveResults } from "./use-live-results";

const PER_GROUP = 4;

function onKeyDown(event: KeyboardEvent<HTMLDialogElement>): void {
  // A search field would spend the first Escape on emptying itself.
  if (event.key === "Escape") event.currentTarget.close();

  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>("input, a")];
  const here = stops.findIndex((stop) => stop === event.target);
  stops.at((here + step) % stops.length)?.focus();
}

/** A click on the dialog itself is one on its backdrop. */
function onClick({ target, currentTarget }: MouseEvent<HTMLDialogElement>): void {
  if (target === currentTarget || (target as Element).closest("a")) currentTarget.close();
}

interface Props {
  /** What was typed while the dialog loaded. */
  typed: string;
  onClose: () => void;
}

export default function SearchDialog({ typed, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const dialog = useRef<HTMLDialogElement>(null);
  const [query, setQuery] = useState(typed);
  const answered = useLiveResults(query);

  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector("input")?.setSelectionRange(typed.length, typed.length);
  }, [typed]);

  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- the events come from the controls inside
    <dialog
      ref={dialog}
      className={styles.dialog}
      aria-label={t("search.title")}
      onClose={onClose}
      onClick={onClick}
      onKeyDown={onKeyDown}
    >
      <div className={styles.column}>
        <SearchForm query={typed} onType={setQuery} />
        <Results {...answered} perGroup={PER_GROUP} />
        <Button look="small" className={styles.close} onClick={() => dialog.current?.close()}>
          {t("search.close")}
        </Button>
      </div>
    </dialog>
  );
}
