import { Link, Text } from "labsite/section";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCurrentPage } from "../app/use-current-page";
import type { FrameLink } from "./frame";
import styles from "./menu.module.css";
import { currentEntry } from "./menu-entries";
import tool from "./tool.module.css";

interface Props {
  entries: FrameLink[];
}

function Entries({ entries, id }: Props & { id?: string }): ReactNode {
  const { page, path } = useCurrentPage();
  const current = page.status === 200 ? currentEntry(entries, path) : undefined;
  return (
    <ul id={id}>
      {entries.map((entry) => (
        <li key={entry.to}>
          <Link
            to={entry.to}
            aria-current={entry === current ? (entry.to === path ? "page" : true) : undefined}
          >
            <Text value={entry.label} />
          </Link>
        </li>
      ))}
    </ul>
  );
}

export function WideMenu({ entries }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <nav className={`${styles.menu} ${styles.wide}`} aria-label={t("menu")}>
      <Entries entries={entries} />
    </nav>
  );
}

/** Closes the menu when the visitor follows a link or turns elsewhere. Returns the function that stops this. */
function closeWhenLeft(menu: HTMLDetailsElement): () => void {
  const listening = new AbortController();
  const closeOn = <Type extends keyof WindowEventMap>(
    type: Type,
    when: (event: WindowEventMap[Type]) => boolean,
  ): void =>
    addEventListener(type, (event) => (menu.open &&= !when(event)), {
      signal: listening.signal,
      capture: true,
    });

  closeOn("click", ({ target }) => !menu.querySelector("summary")?.contains(target as Node));
  closeOn("focusin", ({ target }) => !menu.contains(target as Node));
  closeOn("popstate", () => true);
  closeOn("keydown", ({ key }) => {
    if (key === "Escape") menu.querySelector("summary")?.focus();
    return key === "Escape";
  });
  return () => listening.abort();
}

/** A `<details>`, so that it opens without JavaScript. */
export function PhoneMenu({ entries }: Props): ReactNode {
  const { t } = useTranslation();
  const details = useRef<HTMLDetailsElement>(null);
  // Unknown until hydration: without scripts, the browser tells the state itself.
  const [open, setOpen] = useState<boolean>();

  useEffect(() => {
    if (!details.current) return;
    setOpen(details.current.open);
    return closeWhenLeft(details.current);
  }, []);

  return (
    <nav className={`${styles.menu} ${styles.phone}`} aria-label={t("menu")}>
      <details
        ref={details}
        onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
        suppressHydrationWarning
      >
        <summary role="button" className={tool.tool} aria-expanded={open} aria-label={t("menu")}>
          <svg viewBox="0 0 20 20" aria-hidden>
            <path d="M2 5h16M2 10h16M2 15h16" />
            <path d="M4 4l12 12M16 4L4 16" />
          </svg>
        </summary>
        <Entries entries={entries} id="menu" />
      </details>
    </nav>
  );
}
