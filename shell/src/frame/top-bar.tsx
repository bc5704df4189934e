import { Link, Picture, Text } from "labsite/section";
import type { ReactNode } from "react";
import { useNavigation } from "react-router-dom";
import { useFrame } from "./frame";
import { LanguageSwitch } from "./language-switch";
import { Menu } from "./menu";
import { SearchButton } from "./search-button";
import { ThemeSwitch } from "./theme-switch";
import styles from "./top-bar.module.css";

export function TopBar(): ReactNode {
  const { name, logo } = useFrame();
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
        <Menu />
        <div className={styles.tools}>
          <SearchButton />
          <ThemeSwitch />
          <LanguageSwitch />
        </div>
      </div>
    </header>
  );
}
