import { BONUS_PATH, routeShape, type Release } from "@labsite/shell";

type Claims = Pick<Release, "name" | "routes" | "resources">;

const RESERVED = new RegExp(`^(/assets(/.*)?|/healthz|${BONUS_PATH})$`);

/** A group of routes yields by itself, so it is in conflict with none. */
const pathsOf = (release: Claims | undefined): string[] =>
  release ? [...release.routes, ...release.resources].flatMap(({ path, group }) => (group ? [] : path)) : [];

/** Why the release cannot have its routes beside the others. What its `live` release has, it keeps. */
export function routeConflict(release: Claims, others: Claims[], live?: Claims): string | null {
  const owned = new Set(pathsOf(live).map(routeShape));
  const owners = new Map(
    others.flatMap((other) => pathsOf(other).map((path) => [routeShape(path), other.name])),
  );
  for (const path of pathsOf(release)) {
    const shape = routeShape(path);
    if (RESERVED.test(shape)) return `the route ${path} belongs to the server`;
    if (owners.has(shape) && !owned.has(shape)) return `the route ${path} belongs to ${owners.get(shape)}`;
  }
  return null;
}
