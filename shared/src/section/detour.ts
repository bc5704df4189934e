/** Thrown by a loader that has no page to show. `to` is null for "not found". */
export class Detour extends Error {
  constructor(readonly to: string | null) {
    super(to ? `Redirect to ${to}` : "Not found");
  }
}

/** Throw it to show the not-found page at this URL, with status 404. */
export function notFound(): Error {
  return new Detour(null);
}

/** Throw it to send the visitor to another path of the site, in the same language. */
export function redirectTo(path: string): Error {
  return new Detour(path);
}
