import { declareRecord, type Lang } from "labsite/content";

export interface MemberRecord {
  name: Record<Lang, string>;
  aliases: string[];
}

export const MEMBER = declareRecord<MemberRecord>("member");
