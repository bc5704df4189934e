import type { ErrorCode, YAMLError } from "yaml";
import type { Source } from "../source";

/** These spoil one value, and the parser reads on correctly. What follows any other is mostly its echo. */
const CONTAINED: ErrorCode[] = [
  "BAD_DQ_ESCAPE",
  "BAD_SCALAR_START",
  "BLOCK_AS_IMPLICIT_KEY",
  "TAG_RESOLVE_FAILED",
];

/** The syntax errors that are surely faults of their own, one for a line. */
export function withoutEchoes(errors: YAMLError[], source: Source): YAMLError[] {
  const byLine = new Map<number, YAMLError>();
  for (const error of errors.toSorted((a, b) => a.pos[0] - b.pos[0])) {
    const { line } = source.placeAt(error.pos[0]);
    if (byLine.has(line)) continue;
    if (!CONTAINED.includes(error.code)) return byLine.size > 0 ? [...byLine.values()] : [error];
    byLine.set(line, error);
  }
  return [...byLine.values()];
}
