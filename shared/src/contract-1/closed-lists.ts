/** Contract 1 listed every slot and record. Its sections still compile against those lists. */
import type { Lang } from "./languages";

/** @deprecated Declare a slot in the section's own source, with `declareSlot`. */
export interface SlotProps {
  "member-grid": { group: "active" | "alumni" };
  "lecturer-names": { userNames: string[]; form: "short" | "full" };
  "course-cards": { courseIds: string[] };
  "author-publications": { userName: string };
}
/** @deprecated Use `SlotKey`. */
export type SlotName = keyof SlotProps;

/** @deprecated Declare a kind of record in the section's own source, with `declareRecord`. */
export interface Records {
  member: { name: Record<Lang, string>; aliases: string[]; active: boolean };
  course: Record<string, never>;
  "bonus-form": { closed: boolean };
}
/** @deprecated Use `RecordKey`. */
export type RecordKind = keyof Records;
