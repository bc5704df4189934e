import { useLocation, useMatches } from "react-router-dom";
import { withoutTrailingSlash } from "../routing/route-table";
import type { LoadedPage } from "./load-page";

/** The page that shows, and its path with no base, language prefix or trailing slash. */
export function useCurrentPage(): { page: LoadedPage; path: string } {
  const page = useMatches().at(-1)?.loaderData as LoadedPage;
  const { pathname } = useLocation();
  return { page, path: withoutTrailingSlash(pathname) };
}
