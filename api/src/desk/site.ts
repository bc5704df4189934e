import type { LiveRecords } from "@labsite/renderer";
import type { Settings } from "@labsite/shell";

/** What the desk's caller knows of the site. */
export interface Site {
  settings: Pick<Settings, "origin" | "basePath" | "timeZone" | "defaultLang" | "languages">;
  records: LiveRecords;
}
