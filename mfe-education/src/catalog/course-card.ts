import type { Phrase } from "labsite/section";

/** In the order of the grid and its filters. */
export const COURSE_TYPES = ["bsc", "msc", "bprof", "elective"] as const;

/** An item of the release's `cards` document. */
export interface CourseCard {
  id: string;
  name: Phrase;
  description?: Phrase;
  type: (typeof COURSE_TYPES)[number];
  semester: "fall" | "spring" | "both";
  icon?: string;
}

/** The cards of the given courses, in that order. An id that is no current course is skipped. */
export function pickCards(cards: CourseCard[], ids: string[]): CourseCard[] {
  return [...new Set(ids)].flatMap((id) => cards.find((card) => card.id === id) ?? []);
}
