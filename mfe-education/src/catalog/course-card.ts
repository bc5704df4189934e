import type { Phrase } from "labsite/section";
import { isSameIgnoringCase } from "../api/course-address";
import type { Group } from "./course-groups";

/** An item of the release's `cards` document. */
export interface CourseCard {
  id: string;
  name: Phrase;
  description?: Phrase;
  type?: Group;
  /** Their ids. */
  semesters: string[];
  icon?: string;
}

/** The cards of the given courses, in that order. An id that is no current course is skipped. */
export function pickCards(cards: CourseCard[], ids: string[]): CourseCard[] {
  return [...new Set(ids.flatMap((id) => cards.find((card) => isSameIgnoringCase(card.id, id)) ?? []))];
}
