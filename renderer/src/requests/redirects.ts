import { hrefFor, isSitePath, splitPath } from "@labsite/shared";
import { withoutTrailingSlash, type Settings } from "@labsite/shell";
import { parseRequestUrl } from "./parse-request-url";

/** The same for each way to spell an address: encoded or not, with a trailing slash or none. */
function keyOf(address: string): string {
  const url = parseRequestUrl(address);
  return url ? withoutTrailingSlash(decodeURIComponent(url.pathname).normalize()) + url.search : address;
}

const tables = new WeakMap<Settings["redirects"], Map<string, string>>();

function tableOf(redirects: Settings["redirects"]): Map<string, string> {
  const table =
    tables.get(redirects) ?? new Map(Object.entries(redirects).map(([from, to]) => [keyOf(from), to]));
  tables.set(redirects, table);
  return table;
}

/** Where an old URL leads now. It keeps its language, and its query unless that is part of the old address. */
export function redirectFor(settings: Settings, { pathname, search }: URL): string | null {
  const table = tableOf(settings.redirects);
  const place = table.size > 0 && splitPath(settings, pathname);
  if (!place) return null;

  const find = (query: string): string | undefined =>
    table.get(keyOf(pathname.slice(settings.basePath.length) + query)) ??
    table.get(keyOf(place.path + query));
  const exact = find(search);
  const to = exact ?? find("");
  if (to === undefined) return null;

  // A target that names its language keeps it.
  const prefixed = splitPath({ ...settings, basePath: "" }, to)?.lang !== settings.defaultLang;
  const lang = prefixed ? settings.defaultLang : place.lang;
  const href = hrefFor({ ...settings, lang }, to);
  const url = new URL(href, "http://site");
  if (exact === undefined)
    url.search = [url.search, search]
      .filter(Boolean)
      .map((query) => query.slice(1))
      .join("&");
  const location = isSitePath(href) ? url.pathname + url.search + url.hash : url.href;
  return location === pathname + search ? null : location;
}
