import { parseRequestUrl, redirectFor } from "@labsite/renderer";
import { languagePrefix, splitPath } from "@labsite/shared";
import type { Settings } from "@labsite/shell";
import type { Redirect } from "../export";

function redirectAt(settings: Settings, href: string): Redirect | null {
  const url = parseRequestUrl(href);
  const to = url && redirectFor(settings, url);
  return to ? { from: url.pathname + url.search, to } : null;
}

/** As on the server, a redirect outranks whatever else has the address. */
export function isMoved(settings: Settings, href: string): boolean {
  return redirectAt(settings, href) !== null;
}

/** Those of `site.yaml`, each in every language unless its old path names one. */
export function listedRedirects(settings: Settings): Redirect[] {
  const { basePath, defaultLang } = settings;
  return Object.keys(settings.redirects).flatMap((from) => {
    const namesLanguage = splitPath({ ...settings, basePath: "" }, from)?.lang !== defaultLang;
    return (namesLanguage ? [defaultLang] : settings.languages).flatMap(
      (lang) => redirectAt(settings, basePath + languagePrefix(lang, defaultLang) + from) ?? [],
    );
  });
}
