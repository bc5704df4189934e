import { otherLang } from "@labsite/shared";
import { useHydrated, useQuery, useSite } from "labsite/section";
import type { ReactNode } from "react";
import { useLocation } from "react-router-dom";
import tool from "./tool.module.css";
import { useAlternates } from "./use-alternates";

/** Each is named in itself, for the visitor who cannot read the other. */
const NAMES = { hu: "Magyar", en: "English" };

export function LanguageSwitch(): ReactNode {
  const lang = otherLang(useSite().lang);
  const query = useQuery().toString();
  const { hash } = useLocation();
  const hydrated = useHydrated();
  const href = useAlternates()[lang] + (query && `?${query}`) + (hydrated ? hash : "");
  return (
    <a
      className={tool.tool}
      href={href}
      hrefLang={lang}
      lang={lang}
      aria-label={`${NAMES[lang]} (${lang.toUpperCase()})`}
    >
      {lang.toUpperCase()}
    </a>
  );
}
