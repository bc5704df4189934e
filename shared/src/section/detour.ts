import { Detour } from "../runtime/detour";

/** Throw it to show the not-found page at this URL, with status 404. */
export function notFound(): Error {
  return new Detour(null);
}

/** Throw it to send the visitor to another path of the site, in the same language. */
export function redirectTo(path: string): Error {
  return new Detour(path);
}
