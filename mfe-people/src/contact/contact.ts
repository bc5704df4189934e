import type { Html, Image, Phrase } from "labsite/section";

export interface Coordinates {
  latitude: number;
  longitude: number;
}

export interface Unit {
  name: Phrase;
  /** Its name in the other language, where that differs. */
  translation?: Phrase;
}

/** The release's `contact` document. */
export interface Contact {
  /** The lab, its department and its university, as far as they are given. */
  units: Unit[];
  /** A user name. */
  head?: string;
  email?: string;
  phone?: string;
  fax?: string;
  postalAddress?: Phrase;
  streetAddress?: Phrase;
  gps?: Coordinates;
  directions?: Html;
  map?: Image;
  mapLink?: string;
}
