import type { Settings, SiteView } from "@labsite/shell";
import type { Progress } from "../progress";
import type { ExportFolder } from "./folder/export-folder";

/** Both are URL-encoded and have the base path. `from` may have a query, and `to` may be a URL. */
export interface Redirect {
  from: string;
  to: string;
}

/** What each step of one export works with. */
export interface Export {
  settings: Settings;
  /** The releases, as they stand on the day of the export. */
  view: SiteView;
  folder: ExportFolder;
  filesFolder: string;
  /** Those that pages and resources answered with. */
  redirects: Redirect[];
  warn: (text: string) => void;
  progress?: Progress;
}
