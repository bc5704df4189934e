type Theme = "light" | "dark";

const KEY = "labsite-theme";

/**
 * Runs in the head, before the first paint, so that a chosen theme never flashes. It runs again on a
 * return from the back/forward cache, and when another tab chooses.
 */
export const THEME_SCRIPT = `{const f=()=>{try{const t=localStorage["${KEY}"],d=document.documentElement.dataset;t?d.theme=t:delete d.theme}catch{}};f();addEventListener("pageshow",f);addEventListener("storage",f)}`;

const darkSystem = (): MediaQueryList => matchMedia("(prefers-color-scheme: dark)");
const systemTheme = (): Theme => (darkSystem().matches ? "dark" : "light");

export function isDark(): boolean {
  return (document.documentElement.dataset.theme ?? systemTheme()) === "dark";
}

export function watchTheme(onChange: () => void): () => void {
  const system = darkSystem();
  const observer = new MutationObserver(onChange);
  observer.observe(document.documentElement, { attributeFilter: ["data-theme"] });
  system.addEventListener("change", onChange);
  return () => {
    observer.disconnect();
    system.removeEventListener("change", onChange);
  };
}

/** Choosing the system's own theme forgets the choice, so the site follows the system again. */
export function switchTheme(): void {
  const theme: Theme = isDark() ? "light" : "dark";
  const { dataset } = document.documentElement;
  if (theme === systemTheme()) {
    delete dataset.theme;
    localStorage.removeItem(KEY);
  } else {
    dataset.theme = theme;
    localStorage.setItem(KEY, theme);
  }
}
