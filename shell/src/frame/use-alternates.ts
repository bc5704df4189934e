import { hrefFor, useHydrated, useSite, type Language } from "labsite/section";
import { useCurrentPage } from "../app/use-current-page";

/** Gives this page's address in a language, with no origin, query or anchor. */
export function useAlternates(): (lang: Language) => string {
  const site = useSite();
  const { page, path } = useCurrentPage();
  const hydrated = useHydrated();
  // A static host sends one not-found page for every URL, so only the browser knows which one this is.
  const own = hydrated || !(site.exported && page.status === 404) ? path : "/";
  // As a link, a path that starts with two slashes would name another host.
  const onSite = own.replace(/^\/+/, "/");
  const alternates = page.status === 200 ? page.head?.alternates : undefined;
  return (lang) => hrefFor({ ...site, lang }, alternates?.[lang] ?? onSite);
}
