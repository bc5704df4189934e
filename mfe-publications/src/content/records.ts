import { declareRecord, type Language } from "labsite/content";

export interface MemberRecord {
  name: Record<Language, string>;
  aliases: string[];
  orcid?: string;
  /** Each starts with a year. */
  joined?: string;
  left?: string;
}

export const MEMBER = declareRecord<MemberRecord>("member");

/** By each key that a paper has or had. It holds nothing, since a library may have 60,000. */
export const PAPER = declareRecord<1>("paper");
