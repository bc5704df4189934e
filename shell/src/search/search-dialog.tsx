import { Button } from "labsite/section";
import {
  useEffect,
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
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>("input, a:not([inert] a)")];
  const here = stops.findIndex((stop) => stop === event.target);
  stops.at((here + step) % stops.length)?.focus();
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

  useEffect(() => {
    const close = (): void => dialog.current?.close();
    addEventListener("popstate", close);
    return () => removeEventListener("popstate", close);
  }, []);

  // An event on the dialog itself is one on its backdrop. A drag from the field also ends in a click there.
  const pressed = useRef<EventTarget>(null);
  function onClick({ target, currentTarget }: MouseEvent<HTMLDialogElement>): void {
    const onBackdrop = target === currentTarget && pressed.current === currentTarget;
    if (onBackdrop || (target as Element).closest("a")) currentTarget.close();
  }

  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- the events come from the controls inside
    <dialog
      ref={dialog}
      className={styles.dialog}
      aria-label={t("search.title")}
      onClose={onClose}
      onPointerDown={({ target }) => (pressed.current = target)}
      onClick={onClick}
      onKeyDown={onKeyDown}
    >
      <div className={styles.column}>
        <SearchForm query={typed} onType={setQuery} />
        <Results {...answered} outdated={answered.request.q !== query} perGroup={PER_GROUP} />
        <Button look="small" className={styles.close} onClick={() => dialog.current?.close()}>
          {t("search.close")}
        </Button>
      </div>
    </dialog>
  );
}
