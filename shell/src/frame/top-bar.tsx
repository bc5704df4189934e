import { Link, Picture, Text, useServes } from "labsite/section";
import type { ReactNode } from "react";
import { useNavigation } from "react-router-dom";
import { useFrame } from "./frame";
import { LanguageSwitch } from "./language-switch";
import { PhoneMenu, WideMenu } from "./menu";
import { workingLinks } from "./menu-entries";
import { SearchButton } from "./search-button";
import { ThemeSwitch } from "./theme-switch";
import styles from "./top-bar.module.css";

/** The menu is drawn before the tools on a wide screen and after them on a phone, and Tab follows the markup. */
export function TopBar(): ReactNode {
  const { name, logo, menu } = useFrame();
  const entries = workingLinks(menu, useServes());
  const navigation = useNavigation();
  return (
    <header className={styles.bar} data-loading={navigation.state === "loading" ? "" : undefined}>
      <div className={styles.row}>
        <Link to="/" className={styles.brand}>
          {logo && <Picture image={logo} sizes="2rem" decorative eager />}
          <span>
            <Text value={name} />
          </span>
        </Link>
        {entries.length > 0 && <WideMenu entries={entries} />}
        <div className={styles.tools}>
          <SearchButton />
          <ThemeSwitch />
          <LanguageSwitch />
          {entries.length > 0 && <PhoneMenu entries={entries} />}
        </div>
      </div>
    </header>
  );
}
