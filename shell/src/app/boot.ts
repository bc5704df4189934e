import type { Site } from "labsite/section";
import type { Frame } from "../frame/frame";
import type { LoadedPage } from "./load-page";
import type { Catalogs } from "./platform";
import type { SiteMap } from "./site-map";

export const BOOT_ID = "boot";

/** All that the server rendered a page from. The browser hydrates from it with no further call. */
export interface Boot {
  site: Site;
  /** Only the outline. */
  map: SiteMap;
  /** The links on this page that lead nowhere. Until it has the whole map, the browser trusts all others. */
  deadLinks: string[];
  frame: Frame;
  page: LoadedPage;
  catalogs: Catalogs;
  /** Each as section and module. Their styles are in the page. */
  modules: [string, string][];
  renderedWith: { search: string; today: string };
  brokenSlots: string[];
  /** Where an export's bonus form posts. */
  bonusUrl?: string;
}

export function readBoot(page: Document): Boot {
  return JSON.parse(page.getElementById(BOOT_ID)?.textContent ?? "") as Boot;
}
