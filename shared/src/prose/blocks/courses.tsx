import { Slot, type LoadedSlot } from "labsite/section";
import type { ReactNode } from "react";
import { Cards } from "./cards";

/** The courses' own cards, or only their codes when no section gives those. */
export function Courses({ courseIds, slot }: { courseIds: string[]; slot?: LoadedSlot | null }): ReactNode {
  const codes = <Cards cards={courseIds.map((title) => ({ title }))} />;
  return slot ? <Slot slot={slot} fallback={codes} /> : codes;
}
