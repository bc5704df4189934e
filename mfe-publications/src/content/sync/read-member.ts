import type { ActionContext } from "labsite/content";
import { isPreprint, readGroup, versionsIn, type Version, type Work } from "./read-group";
import type { Answer } from "./services/answer";
import type { Services } from "./services/open-services";

export interface SyncedMember {
  userName: string;
  orcid: string;
  /** Their years in the lab. */
  from: number;
  until: number;
}

export interface MemberWork extends Work {
  member: SyncedMember;
  /** It or its preprint is from the member's years, or has no date. */
  isInYears: boolean;
}

export interface MemberWorks {
  works: MemberWork[];
  /** The put-codes of works that have no title anywhere. */
  untitled: number[];
}

const yearOf = ({ details }: Pick<Version, "details">): number | undefined => details.date?.year;

/** A work's year is known only with its details, and the year in a summary is often one off. */
export async function readMember(
  member: SyncedMember,
  services: Services,
  progress: ActionContext["progress"],
): Promise<Answer<MemberWorks>> {
  const { userName, orcid, from, until } = member;
  const task = `Reading the works of ${userName}`;
  progress({ task });
  const answer = await services.orcid.groups(orcid);
  if (!answer.value) return answer;

  const fits = (year: number | undefined, margin = 0): boolean =>
    !year || (year >= from - margin && year <= until + margin);
  const groups = answer.value
    .flatMap(versionsIn)
    .filter((versions) => versions.some((each) => fits(yearOf(each), 1)));
  const value: MemberWorks = { works: [], untitled: [] };
  for (const [done, versions] of groups.entries()) {
    progress({ task, done, total: groups.length });
    const work = await readGroup(versions, orcid, services);
    if (!work) {
      value.untitled.push(...versions.map(({ summary }) => summary["put-code"]));
      continue;
    }
    const hasPreprintInYears = versions.some(
      (each) => isPreprint(each) && yearOf(each) && fits(yearOf(each)),
    );
    value.works.push({ ...work, member, isInYears: fits(yearOf(work)) || hasPreprintInYears });
  }
  return { value };
}
