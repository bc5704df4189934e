import { Link, Text, useHydrated, useServes } from "labsite/section";
import { useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCurrentPage } from "../app/use-current-page";
import { useFrame } from "./frame";
import styles from "./menu.module.css";
import { currentEntry, workingLinks } from "./menu-entries";
import tool from "./tool.module.css";

/** On a phone it is a popover, so that it opens without JavaScript and closes on Escape. */
export function Menu(): ReactNode {
  const { t } = useTranslation();
  const entries = workingLinks(useFrame().menu, useServes());
  const { page, path } = useCurrentPage();
  const current = page.status === 200 ? currentEntry(entries, path) : undefined;
  const list = useRef<HTMLUListElement>(null);
  const isHydrated = useHydrated();
  const [open, setOpen] = useState(false);

  if (entries.length === 0) return null;
  return (
    <nav
      className={styles.menu}
      aria-label={t("menu")}
      onBlur={({ currentTarget, relatedTarget }) => {
        if (relatedTarget && !currentTarget.contains(relatedTarget)) list.current?.hidePopover();
      }}
    >
      <button
        type="button"
        className={tool.tool}
        popoverTarget="menu"
        // Without scripts the browser tells the state itself.
        aria-expanded={isHydrated ? open : undefined}
        aria-label={t("menu")}
      >
        <svg viewBox="0 0 20 20" aria-hidden>
          <path d={open ? "M4 4l12 12M16 4L4 16" : "M2 5h16M2 10h16M2 15h16"} />
        </svg>
      </button>
      <ul id="menu" ref={list} popover="auto" onToggle={({ newState }) => setOpen(newState === "open")}>
        {entries.map((entry) => (
          <li key={entry.to}>
            <Link
              to={entry.to}
              aria-current={entry === current ? (entry.to === path ? "page" : true) : undefined}
              onClick={() => list.current?.hidePopover()}
            >
              <Text value={entry.label} />
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}
