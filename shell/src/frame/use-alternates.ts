import { byLang, hrefFor, useHydrated, useSite, type Lang } from "labsite/section";
import { useCurrentPage } from "../app/use-current-page";

/** This page's address in each language, with no origin, query or anchor. */
export function useAlternates(): Record<Lang, string> {
  const site = useSite();
  const { page, path } = useCurrentPage();
  const hydrated = useHydrated();
  // A static host sends one not-found page for every URL, so only the browser knows which one this is.
  const own = hydrated || !(site.exported && page.status === 404) ? path : "/";
  // As a link, a path that starts with two slashes would name another host.
  const onSite = own.replace(/^\/+/, "/");
  const alternates = page.status === 200 ? page.head?.alternates : undefined;
  return byLang((lang) => hrefFor({ ...site, lang }, alternates?.[lang] ?? onSite));
}
