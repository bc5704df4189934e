import { splitPath } from "@labsite/shared";
import { hrefFor } from "labsite/section";
import { readBoot, type Boot } from "../app/boot";
import { NOT_FOUND_FILE } from "../app/exported-paths";

/** A file server gives `/research` as `/research/`, and the router would take the two for different pages. */
function restoreAddress({ site }: Boot): void {
  const url = new URL(location.href);
  url.pathname = url.pathname.replace(/\/index\.html$/, "/");
  if (splitPath(site, url.pathname)?.path !== "/") url.pathname = url.pathname.replace(/\/$/, "");
  history.replaceState(history.state, "", url);
}

/** A file server has one not-found page for all languages. */
async function translateNotFound(boot: Boot): Promise<Boot> {
  const { site, page } = boot;
  const lang = splitPath(site, location.pathname)?.lang ?? site.lang;
  if (page.status !== 404 || lang === site.lang) return boot;

  const response = await fetch(hrefFor({ ...site, lang }, NOT_FOUND_FILE));
  const twin = new DOMParser().parseFromString(await response.text(), "text/html");
  const twinBoot = readBoot(twin);
  document.documentElement.lang = twinBoot.site.lang;
  document.documentElement.dir = twin.documentElement.dir;
  document.head.replaceWith(twin.head);
  document.body.replaceWith(twin.body);
  return twinBoot;
}

/** Before hydration, corrects the two ways in which a plain file server differs from labsite's. */
export function settleExportedPage(boot: Boot): Promise<Boot> {
  restoreAddress(boot);
  return translateNotFound(boot).catch(() => boot);
}
