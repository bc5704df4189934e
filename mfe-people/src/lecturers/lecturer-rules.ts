import type { Member } from "../members/member";
import { memberPath } from "../members/user-name";

export interface Lecturer {
  name: string;
  url?: string;
}

/** In the order given. An id that is no member's, such as a guest's name, stays as it is. */
export function shortLecturers(ids: string[], members: Member[]): Lecturer[] {
  return [...new Set(ids)].map((id) => ({
    name: members.find(({ userName }) => userName === id)?.shortName ?? id,
  }));
}

/** In the members' display order, each linked to their own web page if they have one. Guests come last. */
export function fullLecturers(ids: string[], members: Member[]): Lecturer[] {
  const known = members.filter(({ userName }) => ids.includes(userName));
  const guests = [...new Set(ids)].filter((id) => !known.some(({ userName }) => userName === id));
  return [
    ...known.map(({ name, web, userName }) => ({ name, url: web ?? memberPath(userName) })),
    ...guests.map((name) => ({ name })),
  ];
}
