import type { Report } from "labsite/content";
import { didYouMean } from "../faults/did-you-mean";
import type { Draft, RecordSet } from "../release/draft";
import { createFaultyNameTest } from "./faulty-names";

interface Subject {
  drafts: Draft[];
  records: RecordSet;
  /** Every section is at hand, so a kind of record that none provides does not exist. */
  whole: boolean;
}

function isKnownInAnyCase(known: Record<string, unknown>, id: string): boolean {
  return Object.entries(known).some(
    ([each, record]) =>
      (record as { anyCase?: unknown } | null)?.anyCase && each.toLowerCase() === id.toLowerCase(),
  );
}

export function checkReferences({ drafts, records, whole }: Subject, report: Report): void {
  const isFaulty = createFaultyNameTest(drafts);
  const unjudged = new Set<string>();
  for (const { kind, id, place, mustBeActive, staysText } of drafts.flatMap(({ references }) => references)) {
    const known = records[kind] ?? {};
    if (!records[kind] && !whole) {
      if (!unjudged.has(kind))
        report.warning(
          place,
          `The ${kind} "${id}" cannot be checked, nor can any other: no section at hand lists them`,
          "Run labsite check where every section's content is.",
        );
      unjudged.add(kind);
    } else if (!Object.hasOwn(known, id) && !isKnownInAnyCase(known, id)) {
      const remedy = didYouMean(id, Object.keys(known)) ?? `Correct the id, or add that ${kind}.`;
      if (isFaulty(id)) continue;
      if (staysText) report.warning(place, `Unknown ${kind} "${id}", so it stays text`, remedy);
      else report.loss(place, `Unknown ${kind} "${id}"`, remedy);
    } else if (mustBeActive && (known[id] as { active?: unknown } | null)?.active === false) {
      report.warning(
        place,
        `The ${kind} "${id}" is inactive`,
        `Name an active ${kind}, or make this one active.`,
      );
    }
  }
}
