import { COURSE_TYPES, type CourseCard } from "./course-card";

export const FILTERS = ["all", ...COURSE_TYPES, "fall-semester", "spring-semester"] as const;
export type Filter = (typeof FILTERS)[number];

export function readFilter(query: URLSearchParams): Filter {
  return FILTERS.find((filter) => filter === query.get("filter")) ?? "all";
}

export function matches({ type, semester }: Pick<CourseCard, "type" | "semester">, filter: Filter): boolean {
  if (filter === "fall-semester") return semester !== "spring";
  if (filter === "spring-semester") return semester !== "fall";
  return filter === "all" || filter === type;
}

/** The anchor brings a visitor without JavaScript back to the grid. */
export function filterPath(filter: Filter): string {
  return `/education${filter === "all" ? "" : `?filter=${filter}`}#courses`;
}
