import { declareRecord, type Lang } from "labsite/content";

export interface MemberRecord {
  name: Record<Lang, string>;
  /** Other spellings, as in papers. */
  aliases: string[];
  active: boolean;
}

/** By user name. */
export const MEMBER = declareRecord<MemberRecord>("member");

export const COURSE = declareRecord("course");
