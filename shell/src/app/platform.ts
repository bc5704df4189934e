import type { i18n } from "i18next";
import type { Api, Language, Site } from "labsite/section";
import type { Destination, SiteMap } from "./site-map";

/** What loading a page needs of the server or the browser. */
export interface Platform {
  site: Site;
  map: SiteMap;
  locate: (path: string) => Destination;
  serves: (path: string) => boolean;
  api: Api;
  i18n: i18n;
  today: () => string;
  /** Loads its styles too. */
  loadModule: <Module>(section: string, module: string) => Promise<Module>;
  /** Reads a file of a release, by its site path. */
  readJson: <Value>(path: string) => Promise<Value>;
  /** How long `defer` waits. Without it, for as long as it takes. */
  patienceMs?: number;
  form?: URLSearchParams;
  onDocumentUsed?: (section: string, name: string) => void;
  /** Throws unless the section declares the slot that its page loads. */
  requireSlot?: (section: string, slot: string) => void;
  onCatalogUsed?: (section: string, lang: Language, file: string) => void;
  /** A fallback will show in place of something. */
  onFailure: (section: string, what: string, error: unknown) => void;
  skipCache?: () => void;
}

/** Translations by section, then language. */
export type Catalogs = Record<string, Record<Language, object>>;
