import type { Place, Report } from "labsite/content";

/** Gives a check for one list of ids, which reports each id that was used before. */
export function claimIds(report: Report, remedy: string): (id: string, place: Place) => void {
  const firstPlaces = new Map<string, Place>();
  return (id, place) => {
    const first = firstPlaces.get(id);
    if (first) report.error(place, `The id "${id}" is already used at ${first.file}:${first.line}`, remedy);
    else firstPlaces.set(id, place);
  };
}
