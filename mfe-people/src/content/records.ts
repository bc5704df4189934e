import { declareRecord, type Language } from "labsite/content";

export interface MemberRecord {
  name: Record<Language, string>;
  /** Other spellings, as in papers. */
  aliases: string[];
  active: boolean;
  /** As in `0000-0002-1825-0097`. */
  orcid?: string;
  /** `YYYY`, `YYYY-MM` or `YYYY-MM-DD`. */
  joined?: string;
  left?: string;
}

/** By user name. */
export const MEMBER = declareRecord<MemberRecord>("member");

export const COURSE = declareRecord("course");
