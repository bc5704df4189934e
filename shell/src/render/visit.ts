import type { Catalogs, Platform } from "../app/platform";
import type { Frame } from "../frame/frame";
import type { Question } from "../release/facts";
import type { SiteView } from "../release/site-view";
import type { Releases } from "./releases";
import type { Rendered, RenderHost } from "./renderer-contract";

/** One request: the platform that its loaders run on, and what they have used of it. */
export interface Visit extends Platform {
  releases: Releases;
  view: SiteView;
  host: RenderHost | null;
  frame: Frame;
  /** Section and module, by a key that keeps each once. */
  usedModules: Map<string, [string, string]>;
  usedCatalogs: Catalogs;
  deadLinks: Set<string>;
  /** The facts that the reply depends on. `use` adds one, and gives it. */
  used: Set<string>;
  use: (question: Question) => string;
  failures: { section: string; error: unknown }[];
  cache: Rendered["cache"];
}
