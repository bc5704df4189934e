import { languagePrefix } from "@labsite/shared";
import type { Settings } from "@labsite/shell";

/**
 * Where a guessed language prefix leads: the default language's, which has none, or one in capitals.
 * Ask only for an address that no route has, since a lab's page may have such a path.
 */
export function languageRedirect(
  { basePath, defaultLang, languages }: Settings,
  { pathname, search }: URL,
): string | null {
  if (!pathname.startsWith(`${basePath}/`)) return null;
  const [written = "", ...rest] = pathname.slice(basePath.length + 1).split("/");
  const lang = languages.find((each) => each.toLowerCase() === written.toLowerCase());
  if (!lang) return null;
  const prefix = languagePrefix(lang, defaultLang);
  // Empty segments go: a location that starts with two slashes would name another host.
  return prefix === `/${written}` ? null : `${basePath}${prefix}/${rest.filter(Boolean).join("/")}${search}`;
}
