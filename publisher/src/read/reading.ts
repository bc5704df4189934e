import type { Lang, Place, Report } from "labsite/content";
import type { ImageConverter } from "../images/create-image-converter";
import type { ContentFolder } from "./content-folder";

/** A link as an editor wrote it, kept until every section's pages are known. */
export interface WrittenLink {
  url: string;
  place: Place;
  /** Set when only one language's pages show it. */
  lang?: Lang;
  image?: boolean;
}

export interface FileReading {
  folder: ContentFolder;
  report: Report;
  /** The files that a reader has opened. */
  taken: Set<string>;
}

/** What the readers share while one section is published. */
export interface Reading extends FileReading {
  section: string;
  links: WrittenLink[];
  convertImage: ImageConverter;
}
