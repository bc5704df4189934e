import type { Site } from "labsite/section";
import type { Platform } from "./platform";
import { languageOf } from "./site-map";

/** The site as one section sees it. The page's own object, unless another language has to stand in. */
export function sectionSite({ site, map }: Pick<Platform, "site" | "map">, section: string): Site {
  const lang = languageOf(map, section, site);
  return lang === site.lang ? site : { ...site, lang, pageLang: site.lang };
}
