import { readFilter, type Filter } from "../filter/filter";
import { matchesText } from "../filter/matches-text";
import type { Room, Row } from "./schedule";

export function readScheduleFilter(query: URLSearchParams): Filter {
  return readFilter("supervisor", query);
}

/** All the words have to fit one person, or "Kiss Anna" would also find Kiss Péter's talk for Nagy Anna. */
function passes({ who, supervisors }: Row, { choice, text }: Filter): boolean {
  if (choice && !supervisors.some(({ id }) => id === choice)) return false;
  const people = [...who.map((name) => [name]), ...supervisors.map(({ name, initials }) => [name, initials])];
  return !text.trim() || people.some((names) => matchesText(text, names));
}

/** Leaves out the rooms where nothing passes. */
export function filterRooms(rooms: Room[], filter: Filter): Room[] {
  return rooms
    .map((room) => ({ ...room, rows: room.rows.filter((row) => passes(row, filter)) }))
    .filter(({ rows }) => rows.length > 0);
}
