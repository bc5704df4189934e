import { redirectFor } from "@labsite/shell/server/http/redirects";
import { parseRequestUrl } from "@labsite/shell/server/live/targets";
import type { Settings } from "@labsite/shell/settings/settings";
import { splitPath } from "@labsite/shared/host/route-table";
import { languagePrefix } from "@labsite/shared/section/urls";
import { LANGUAGES } from "labsite/content";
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

/** Those of `site.yaml`, each in both languages unless its old path names one. */
export function listedRedirects(settings: Settings): Redirect[] {
  const { basePath, defaultLang } = settings;
  return Object.keys(settings.redirects).flatMap((from) => {
    const namesLanguage = splitPath({ basePath: "", defaultLang }, from)?.lang !== defaultLang;
    return (namesLanguage ? [defaultLang] : LANGUAGES).flatMap(
      (lang) => redirectAt(settings, basePath + languagePrefix(lang, defaultLang) + from) ?? [],
    );
  });
}
