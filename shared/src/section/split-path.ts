import type { Language } from "./language";
import { languagePrefix } from "./urls";

/** The router reads `%2D` as `-`, so every rule about a path has to. It takes its basename as written. */
function withPlainCharacters(path: string): string {
  return path.replace(/%[2-7][\da-f]/gi, (code) => /^[\w.~-]$/.exec(decodeURIComponent(code))?.[0] ?? code);
}

/** Splits the base path and the language's prefix off a URL's path. Null when it is outside the site. */
export function splitPath(
  site: { basePath: string; defaultLang: Language; languages: Language[] },
  pathname: string,
): { lang: Language; path: string } | null {
  if (pathname !== site.basePath && !pathname.startsWith(`${site.basePath}/`)) return null;
  const path = pathname.slice(site.basePath.length);
  const [, first] = path.split("/", 2);
  const lang = site.languages.find((each) => each !== site.defaultLang && each.toLowerCase() === first);
  return {
    lang: lang ?? site.defaultLang,
    path: withPlainCharacters(lang ? path.slice(lang.length + 1) : path) || "/",
  };
}

/** The router's `basename`: the base path and the language's prefix. */
export function basenameOf(site: { basePath: string; defaultLang: Language }, lang: Language): string {
  return site.basePath + languagePrefix(lang, site.defaultLang) || "/";
}
