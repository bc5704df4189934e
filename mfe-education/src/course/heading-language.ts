import type { Lang } from "labsite/section";
import { createContext, use } from "react";
import { useTranslation } from "react-i18next";

/** A course that is taught in English has English headings on a Hungarian page too. */
export const HeadingLanguage = createContext<Lang | undefined>(undefined);

export function useHeadings(): (key: string, values?: Record<string, string | number>) => string {
  const { t } = useTranslation(undefined, { lng: use(HeadingLanguage) });
  return (key, values = {}) => t(key, values);
}
