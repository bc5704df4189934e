import { useSyncExternalStore, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { isDark, switchTheme, watchTheme } from "./theme";
import tool from "./tool.module.css";

export function ThemeSwitch(): ReactNode {
  const { t } = useTranslation();
  const dark = useSyncExternalStore(watchTheme, isDark, () => false);
  return (
    <button
      type="button"
      className={`${tool.tool} ${tool.needsScript}`}
      aria-label={t("darkTheme")}
      title={t("darkTheme")}
      aria-pressed={dark}
      onClick={switchTheme}
    >
      <svg viewBox="0 0 20 20" aria-hidden>
        <circle cx="10" cy="10" r="7.5" />
        <path d="M10 2.5a7.5 7.5 0 0 1 0 15z" fill="currentColor" />
      </svg>
    </button>
  );
}
