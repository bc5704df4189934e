/** What the section that is being published may ask of the site. The publisher sets it before each run. */
import { LANGUAGES } from "../contract-1/languages";
import type { Language } from "../section/language";

export interface Catalog {
  [key: string]: string | Catalog;
}

interface Publishing {
  /** The site's first language comes first. */
  languages: readonly Language[];
  /** The section's texts in each. */
  catalogs: Partial<Record<Language, Catalog>>;
}

let current: Publishing = { languages: LANGUAGES, catalogs: {} };

/** In a test of a content module, it stands in for the publisher. */
export function setPublishing({ languages = LANGUAGES, catalogs = {} }: Partial<Publishing>): void {
  current = { languages, catalogs };
}

/** Ask while publishing, not when the module is loaded: the site is not known by then. */
export function siteLanguages(): readonly Language[] {
  return current.languages;
}

/** A text of the section's catalogs, such as `search.pages`, as the lab may have reworded it. */
export function catalogText(key: string, lang: Language): string {
  const catalog: Catalog | undefined = current.catalogs[lang];
  const text = key
    .split(".")
    .reduce<Catalog[string] | undefined>((node, name) => (node as Catalog | undefined)?.[name], catalog);
  return typeof text === "string" ? text : key;
}
