import type { Release, ReleaseIndex } from "@labsite/shell";
import type { Place } from "labsite/content";
import type { Fault } from "../faults/fault";
import type { Inputs } from "../read/inputs";
import type { WrittenLink } from "../read/written-link";

export type RecordSet = ReleaseIndex["records"];

export interface Reference {
  kind: string;
  id: string;
  place: Place;
  mustBeActive?: boolean;
  staysText?: boolean;
}

/** A release that no store has yet, with what was learnt in making it. It is plain JSON. */
export interface Draft {
  release: Omit<Release, "publishedAt">;
  index: ReleaseIndex;
  buildFolder: string;
  /** Its content module found no file to read. */
  empty: boolean;
  /** Its documents and images, by their name in the cache. */
  files: string[];
  /** Those that its own content shows; faults between sections need all the drafts. */
  faults: Fault[];
  links: WrittenLink[];
  references: Reference[];
  /** The first time of day in its content that depends on the site's time zone. */
  localTime?: Place;
  /** Where the content defines a route, by the route's path. */
  routePlaces: Record<string, Place>;
  /** The files whose names made the paths of pages with a parameter. */
  pagePlaces?: Record<string, Place>;
  inputs: Inputs;
  /** A hash of what else it depends on: the build, the folders and the records that it looked up. */
  recipe: string;
}
