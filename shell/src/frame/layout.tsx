import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Outlet, ScrollRestoration } from "react-router-dom";
import { Arrival } from "./arrival";
import { Footer } from "./footer";
import { HeadTags } from "./head-tags";
import styles from "./layout.module.css";
import { TopBar } from "./top-bar";

/** Where the router keeps each history entry's scroll position. */
export const SCROLL_STORAGE_KEY = "scroll-positions";

export function Layout(): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <HeadTags />
      <a href="#main" className={styles.skip}>
        {t("skipToContent")}
      </a>
      <TopBar />
      <main id="main" className={styles.main}>
        <Outlet />
      </main>
      <Footer />
      <ScrollRestoration storageKey={SCROLL_STORAGE_KEY} />
      <Arrival />
    </>
  );
}
