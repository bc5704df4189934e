import type { Language } from "labsite/section";
import { createContext, use, type ReactNode } from "react";
import { useTranslation } from "react-i18next";

type Translate = (key: string, values?: Record<string, string | number>) => string;

const Headings = createContext<Translate>((key) => key);

/** A course's headings may be in the language of its teaching, and not in the page's. */
export function HeadingLanguage({ lang, children }: { lang?: Language; children: ReactNode }): ReactNode {
  const { t } = useTranslation(undefined, { lng: lang });
  return <Headings value={t}>{children}</Headings>;
}

export function useHeadings(): Translate {
  return use(Headings);
}
