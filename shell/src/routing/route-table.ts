import type { Language } from "@labsite/shared";
import type { ReleaseRoute } from "../release/release";

type Params = Record<string, string>;

export interface Match<Entry> {
  entry: Entry;
  params: Params;
}

const escapeRegExp = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");

function compile(path: string): RegExp {
  const source = path
    .split("/")
    .filter(Boolean)
    .map((segment) => {
      const [, name, suffix = ""] = /^:(\w+)(.*)$/.exec(segment) ?? [];
      return name ? `/(?<${name}>[^/]+)${escapeRegExp(suffix)}` : `/${escapeRegExp(encodeURI(segment))}`;
    });
  return new RegExp(`^${source.join("")}/*$`, "i");
}

/** As in React Router, a fixed segment outranks a parameter. */
function rank(path: string): number {
  return path
    .split("/")
    .reduce((sum, segment) => sum + (/^:\w+$/.test(segment) ? 3 : segment.startsWith(":") ? 4 : 10), 0);
}

const hasParameter = ({ path }: { path: string }): boolean => path.includes("/:");

/**
 * Finds the entry for a URL-encoded path, whatever its letter case and trailing slash. Fixed paths,
 * which may be thousands, are looked up in a Map. Gives null for a path that cannot be decoded.
 */
export function createMatcher<Entry extends { path: string }>(
  entries: Entry[],
): (path: string) => Match<Entry> | null {
  const keyOf = (path: string): string => withoutTrailingSlash(path).toLowerCase();
  const fixed = new Map<string, Entry>();
  for (const entry of [...entries].reverse()) if (!hasParameter(entry)) fixed.set(keyOf(entry.path), entry);
  const patterns = entries
    .filter(hasParameter)
    .map((entry) => ({ entry, pattern: compile(entry.path), rank: rank(entry.path) }))
    .sort((a, b) => b.rank - a.rank);

  return (path) => {
    try {
      const exact = fixed.get(keyOf(decodeURI(path)));
      if (exact) return { entry: exact, params: {} };
      for (const { entry, pattern } of patterns) {
        const groups = pattern.exec(path)?.groups;
        if (!groups) continue;
        const params = Object.entries(groups).map(([name, value]) => [name, decodeURIComponent(value)]);
        return { entry, params: Object.fromEntries(params) as Params };
      }
    } catch {
      // It cannot be decoded.
    }
    return null;
  };
}

/** A page that content defines, such as a Markdown page. It is an entry in a table, and no route of the router. */
export const isContentPage = (route: ReleaseRoute): boolean => Boolean(route.page) && !hasParameter(route);

export const withoutTrailingSlash = (path: string): string => path.replace(/([^/])\/+$/, "$1");

/** Equal for two paths that match the same URLs, and so cannot have two owners. */
export function routeShape(path: string): string {
  return path.toLowerCase().replace(/:\w+/g, ":").replace(/\/+$/, "");
}

/** The parameters that a route declares, in its order, as `?a=1` or an empty string. */
export function declaredSearch(names: string[] | undefined, search: string): string {
  const given = new URLSearchParams(search);
  const kept = new URLSearchParams(
    (names ?? []).flatMap((name) => given.getAll(name).map((value) => [name, value])),
  );
  const text = kept.toString();
  return text && `?${text}`;
}

/** The language of a page: that of its URL, unless the route forces another that the site has. */
export function pageLanguage(
  route: ReleaseRoute | undefined,
  { path, lang }: { path: string; lang: Language },
  languages: Language[],
): Language {
  const rule = route?.forceLanguage;
  if (!rule) return lang;
  const text = new RegExp(escapeRegExp(rule.whenPathContains).replaceAll("\\?", "[a-z\\d]"), "i");
  const forced = [lang, ...languages].find((tag) => `${tag}-`.startsWith(`${rule.lang}-`));
  return forced && text.test(path) ? forced : lang;
}

/** The site's language that a call of the API names with `?lang=`, in any letter case. */
export function askedLanguage(
  { languages }: { languages: Language[] },
  { searchParams }: URL,
): Language | undefined {
  return languages.find((lang) => lang.toLowerCase() === searchParams.get("lang")?.toLowerCase());
}
