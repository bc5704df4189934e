import path from "node:path";
import type { Draft } from "../release/draft";

/**
 * A faulty file provides no record and no page. Tells whether an id or a path is probably one of
 * those, so that the one fault is not reported again from every file that names it.
 */
export function createFaultyNameTest(drafts: Draft[]): (idOrPath: string) => boolean {
  const nameOf = (file: string): string => path.posix.basename(file).replace(/\..*/, "").toLowerCase();
  const errors = drafts.flatMap(({ faults }) => faults).filter(({ level }) => level === "error");
  const names = new Set(errors.map(({ place }) => nameOf(place.file)));
  return (idOrPath) => names.has(nameOf(idOrPath));
}
