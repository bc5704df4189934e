import type { Outcome } from "labsite/content";
import { keysIn, type Entry } from "../bibtex/entry";
import type { Plan } from "./plan-entries";
import type { MemberWorks, SyncedMember } from "./read-member";
import type { Answer } from "./services/answer";
import { describeEntry } from "./writing/describe-entry";
import type { NewEntry } from "./writing/to-entry";

const counted = (count: number): string => (count === 1 ? "1 work" : `${count} works`);

/** What went wrong with one member's record, in at most a line for each cause. */
export function memberOutcomes(
  { userName: subject, orcid }: SyncedMember,
  answer: Answer<MemberWorks>,
): Outcome[] {
  if (!answer.value) {
    const remedy = answer.failed ? "Sync again later." : "Correct or delete orcid in the member's file.";
    return [{ kind: "failed", subject, text: `Their entries stay as they were: ${answer.cause}.`, remedy }];
  }
  const { works, untitled } = answer.value;
  const causes = works.flatMap(({ misses }) => misses.find(({ failed }) => failed)?.cause ?? []);
  const outcomes = [...new Set(causes)].map((cause): Outcome => ({
    kind: "failed",
    subject,
    text: `No details for ${counted(causes.filter((each) => each === cause).length)}: ${cause}.`,
    remedy: "No paper is lost. Sync again later.",
  }));
  const warn = (text: string, remedy: string): unknown =>
    outcomes.push({ kind: "warning", subject, text, remedy });
  if (untitled.length > 0)
    warn(`Left out for having no title: put-code ${untitled.join(", ")}.`, "Add the title on ORCID.");
  if (!works.some(({ isInYears }) => isInYears))
    warn(
      `The ORCID record ${orcid} shows no works of their years in the lab.`,
      'Check joined and left, and that the works\' visibility on ORCID is "Everyone".',
    );
  return outcomes;
}

function changedFields(before: Entry, after: NewEntry): string[] {
  const names = new Set([...after.fields.keys(), ...before.fields.keys()]);
  const changed = [...names].filter((name) => before.fields.get(name) !== after.fields.get(name));
  return before.type === after.type ? changed : ["type", ...changed];
}

function changeOf({ entry, before }: Plan["written"][number]): Outcome {
  const changed = before ? changedFields(before, entry) : [];
  const kind = !before ? "added" : changed.length > 0 ? "changed" : "unchanged";
  return {
    kind,
    subject: entry.key,
    text: describeEntry(entry) + (changed.length > 0 ? ` [${changed.join(", ")}]` : ""),
  };
}

function warningsOf({ entry, paper: { best, works }, before }: Plan["written"][number]): Outcome[] {
  const warning = (text: string, remedy: string): Outcome => ({
    kind: "warning",
    subject: entry.key,
    text,
    remedy,
  });
  const causes = [...new Set(best.misses.map(({ cause }) => cause))].join(", and ");
  const from = best.source === "summary" ? "Kept from its ORCID summary" : "Taken from ORCID";
  const hasYears = works.some(({ member }) => member.from > 0 || member.until < Infinity);
  return [
    best.source !== "doi" && causes
      ? warning(
          `${from}: ${causes}.`,
          "The next sync tries again. Complete the work on ORCID, or correct it in papers.yaml.",
        )
      : [],
    !before && hasYears && !entry.fields.has("year")
      ? warning(
          "It has no date, so it is listed whatever joined and left say.",
          "Give it a date on ORCID, or hide it in papers.yaml.",
        )
      : [],
  ].flat();
}

/** What happens to each entry. */
export function entryOutcomes({ kept, written }: Plan, earlier: Entry[]): Outcome[] {
  const staying = new Set([...kept, ...written.map(({ before }) => before)]);
  const heirs = new Map(written.flatMap(({ entry }) => keysIn(entry, "ids").map((key) => [key, entry.key])));
  const removed = earlier.filter((entry) => !staying.has(entry));
  return [
    ...written.flatMap((each) => [changeOf(each), ...warningsOf(each)]),
    ...kept.map((entry): Outcome => ({ kind: "unchanged", subject: entry.key, text: describeEntry(entry) })),
    ...removed.map((entry): Outcome => {
      const heir = heirs.get(entry.key);
      return {
        kind: "removed",
        subject: entry.key,
        text: describeEntry(entry) + (heir ? ` [merged into ${heir}]` : ""),
      };
    }),
  ].sort((a, b) => Number(a.subject > b.subject) - Number(a.subject < b.subject));
}
