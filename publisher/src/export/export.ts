import type { ReleasedSite } from "../publish/with-renderer";
import type { ExportFolder } from "./folder/export-folder";

/** Both are URL-encoded and have the base path. `from` may have a query, and `to` may be a URL. */
export interface Redirect {
  from: string;
  to: string;
}

/** What each step of one export works with. */
export interface Export extends ReleasedSite {
  folder: ExportFolder;
  filesFolder: string;
  /** Those that pages and resources answered with. */
  redirects: Redirect[];
  warn: (text: string) => void;
}
