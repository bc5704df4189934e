import type { Html, Image, Phrase } from "labsite/section";

/** What the top of a member's page says, from the release or from the API. */
export interface Profile {
  name: Phrase;
  role?: Phrase;
  /** Always with `(at)`. */
  email?: string;
  office?: Phrase;
  phone?: string;
  web?: string;
  active: boolean;
  showPublications: boolean;
}

/** The basic record. The release's `members` document lists them all, in display order. */
export interface Member extends Profile {
  userName: string;
  name: string;
  /** Family name and initial. */
  shortName: string;
  initials: string;
  portrait?: Image;
  /** Where a former member works. */
  now?: Phrase;
}

export interface Proposal {
  name: Phrase;
  description?: Html;
}

/** What only the detailed record has. */
export interface Details {
  bio?: Html;
  courseIds: string[];
  proposals: Proposal[];
}

/** An item of the release's `member-details` document, which only the server reads. */
export interface DetailedMember extends Member, Details {
  position?: number;
}
