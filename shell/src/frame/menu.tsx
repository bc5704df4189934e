import { Link, Text } from "labsite/section";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCurrentPage } from "../app/use-current-page";
import { BarMenu } from "./bar-menu";
import type { FrameLink } from "./frame";
import styles from "./menu.module.css";
import { currentEntry } from "./menu-entries";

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

export function PhoneMenu({ entries }: Props): ReactNode {
  const { t } = useTranslation();
  const face = (
    <svg viewBox="0 0 20 20" aria-hidden>
      <path d="M2 5h16M2 10h16M2 15h16" />
      <path d="M4 4l12 12M16 4L4 16" />
    </svg>
  );
  return (
    <nav className={`${styles.menu} ${styles.phone}`} aria-label={t("menu")}>
      <BarMenu label={t("menu")} face={face}>
        <Entries entries={entries} id="menu" />
      </BarMenu>
    </nav>
  );
}
