import type { CourseCard } from "./course-card";
import type { CourseGroups, Group } from "./course-groups";

/** Its id is the value of `?filter=`. */
export interface Filter extends Group {
  keeps: (card: CourseCard) => boolean;
}

export const ALL: Filter = { id: "all", keeps: () => true };

/** Types are offered only if some course has one, and semesters likewise. */
export function filtersFor({ types, semesters }: CourseGroups, cards: CourseCard[]): Filter[] {
  const byType = types.map(({ id, label }): Filter => ({ id, label, keeps: ({ type }) => type?.id === id }));
  const bySemester = semesters.map(({ id, label }): Filter => ({
    id: `${id}-semester`,
    label,
    keeps: (card) => card.semesters.includes(id),
  }));
  return [ALL, ...[byType, bySemester].filter((kind) => kind.some(({ keeps }) => cards.some(keeps))).flat()];
}

/** The anchor brings a visitor without JavaScript back to the grid. */
export function filterPath(filter: Filter): string {
  return `/education${filter === ALL ? "" : `?filter=${filter.id}`}#courses`;
}
