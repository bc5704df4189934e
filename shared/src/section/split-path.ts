import { otherLang, type Lang } from "./language";
import { languagePrefix } from "./urls";

/** The router reads `%2D` as `-`, so every rule about a path has to. It takes its basename as written. */
function withPlainCharacters(path: string): string {
  return path.replace(/%[2-7][\da-f]/gi, (code) => /^[\w.~-]$/.exec(decodeURIComponent(code))?.[0] ?? code);
}

/** Splits the base path and the language's prefix off a URL's path. Null when it is outside the site. */
export function splitPath(
  site: { basePath: string; defaultLang: Lang },
  pathname: string,
): { lang: Lang; path: string } | null {
  if (pathname !== site.basePath && !pathname.startsWith(`${site.basePath}/`)) return null;
  const path = pathname.slice(site.basePath.length);
  const lang = otherLang(site.defaultLang);
  const prefixed = path === `/${lang}` || path.startsWith(`/${lang}/`);
  return prefixed
    ? { lang, path: withPlainCharacters(path.slice(lang.length + 1)) || "/" }
    : { lang: site.defaultLang, path: withPlainCharacters(path) || "/" };
}

/** The router's `basename`: the base path and the language's prefix. */
export function basenameOf(site: { basePath: string; defaultLang: Lang }, lang: Lang): string {
  return site.basePath + languagePrefix(lang, site.defaultLang) || "/";
}
