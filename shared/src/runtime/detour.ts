/** Thrown by a loader that has no page to show. `to` is null for "not found". */
export class Detour extends Error {
  constructor(readonly to: string | null) {
    super(to ? `Redirect to ${to}` : "Not found");
  }
}
