import type { ActionContext, ActionResult, ActionValues, Outcome } from "labsite/content";
import { readKnownPapers } from "../known-papers";
import { MEMBER } from "../records";
import { mergeWorks } from "./merge-works";
import { planEntries } from "./plan-entries";
import { readMember, type MemberWork, type SyncedMember } from "./read-member";
import { openServices, type Surroundings } from "./services/open-services";
import { entryOutcomes, memberOutcomes } from "./sync-outcomes";
import { openSyncedFile } from "./synced-file";

async function membersToSync({ lookup, refusal }: ActionContext): Promise<SyncedMember[]> {
  const byOrcid = new Map<string, SyncedMember>();
  const records = [...((await lookup(MEMBER)) ?? [])].sort(([a], [b]) => (a < b ? -1 : 1));
  for (const [userName, { orcid, joined, left }] of records) {
    if (!orcid) continue;
    const other = byOrcid.get(orcid)?.userName;
    if (other)
      throw refusal(
        `${other} and ${userName} have the same ORCID iD, ${orcid}.`,
        "Correct it in one of their files.",
      );
    byOrcid.set(orcid, {
      userName,
      orcid,
      from: joined ? parseInt(joined) : 0,
      until: left ? parseInt(left) : Infinity,
    });
  }
  if (byOrcid.size > 0) return [...byOrcid.values()];
  throw refusal(
    "No member has an ORCID iD.",
    'Add a line such as "orcid: 0000-0002-1825-0097" to a file in people/members/.',
  );
}

/** Writes `orcid.bib` from the members' ORCID records. With `dryRun`, it writes nothing, not even to the cache. */
export async function syncPapers(
  { dryRun }: ActionValues,
  context: ActionContext,
  surroundings?: Surroundings,
): Promise<ActionResult> {
  const cache = dryRun ? { ...context.cache, set: () => undefined } : context.cache;
  const services = openServices({ ...context, cache }, surroundings);
  // Whatever can be refused is refused before the first request.
  await openSyncedFile(context);
  const members = await membersToSync(context);
  const { keys } = await readKnownPapers(context.readers);

  const works: MemberWork[][] = [];
  const unread: SyncedMember[] = [];
  const problems: Outcome[] = [];
  for (const member of members) {
    const answer = await readMember(member, services, context.progress);
    if (answer.value) works.push(answer.value.works);
    else unread.push(member);
    problems.push(...memberOutcomes(member, answer));
  }

  // Opened again, because the requests may have taken minutes.
  const { file, entries: earlier, replace } = await openSyncedFile(context);
  const plan = planEntries({ papers: mergeWorks(works.flat()), earlier, unread, taken: keys });
  if (!dryRun) await replace([...plan.kept, ...plan.written.map(({ entry }) => entry)]);
  return { values: { file }, outcomes: [...entryOutcomes(plan, earlier), ...problems] };
}
