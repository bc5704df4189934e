import type { Report } from "labsite/content";
import type { ImageConverter } from "../images/create-image-converter";
import type { ContentFolder } from "./content-folder";
import type { Memory } from "./memory";
import type { WrittenLink } from "./written-link";

export interface FileReading {
  folder: ContentFolder;
  report: Report;
  /** The files that a reader has opened. */
  taken: Set<string>;
}

/** What the readers share while one section is published. */
export interface Reading extends FileReading {
  section: string;
  downloads: ContentFolder;
  links: WrittenLink[];
  /** The documents and images that the release needs, by their name in the cache. */
  files: Set<string>;
  convertImage: ImageConverter;
  memory: Memory;
}
