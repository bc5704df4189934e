import type { Language, Place } from "labsite/content";

/** A link as an editor wrote it, kept until every section's pages are known. */
export interface WrittenLink {
  url: string;
  place: Place;
  /** Set when only one language's pages show it. */
  lang?: Language;
  image?: boolean;
}
