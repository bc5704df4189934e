import type { Language } from "labsite/section";
import { createContext, use, type ReactNode } from "react";
import { useTranslation } from "react-i18next";

type Translate = (key: string, values?: Record<string, string | number>) => string;

const Headings = createContext<Translate>((key) => key);

/** A course that is taught in English has English headings on a Hungarian page too. */
export function HeadingLanguage({ lang, children }: { lang?: Language; children: ReactNode }): ReactNode {
  const { t } = useTranslation(undefined, { lng: lang });
  return <Headings value={t}>{children}</Headings>;
}

export function useHeadings(): Translate {
  return use(Headings);
}
