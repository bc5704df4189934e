import type { Report } from "labsite/content";
import { isPreprint, isSynced, type Work } from "../work";
import { compareWorks, differenceOf, type Match } from "./compare-works";
import { WorkIndex } from "./work-index";

/** The entries of one paper. The first is the one that is listed. */
export type Group = [Work, ...Work[]];

const DISTINCT = 'set "distinct: yes" for one of them in papers.yaml';

/** An article before a preprint, the lab's own entry before a synced one, and then the lower key. */
function byPrecedence(works: Work[]): Work[] {
  const ranked = works.map((work) => {
    const synced = isSynced(work.entry);
    const isMinor = isPreprint(work.paper) || (synced && work.paper.kind === "other");
    return {
      work,
      rank: `${Number(isMinor)}${Number(synced)}${work.entry.key.toLowerCase()} ${work.paper.id}`,
    };
  });
  return ranked.sort((a, b) => (a.rank < b.rank ? -1 : Number(a.rank > b.rank))).map(({ work }) => work);
}

const named = ({ entry: { key, place } }: Work): string => `"${key}" (${place.file}:${place.line})`;

function reportMerge(report: Report, winner: Work, loser: Work, { shared }: Match): void {
  const { key, place } = loser.entry;
  const isLink = isPreprint(loser.paper) && !isPreprint(winner.paper);
  const ids = loser.paper.id === winner.paper.id ? "" : `, and add "${key}" to the other's ids`;
  report.warning(
    place,
    isLink
      ? `"${key}" is listed as the preprint of ${named(winner)}: they have ${shared}.`
      : `"${key}" is merged into ${named(winner)}, and the paper is listed once: they have ${shared}.`,
    isLink || isSynced(loser.entry)
      ? `If they are different papers, ${DISTINCT}.`
      : `Delete this entry${ids}. If they are different papers, ${ids ? DISTINCT : "change one's key"}.`,
  );
}

function reportDoubt(report: Report, { entry }: Work, other: Work, { shared, doubt }: Match): void {
  report.warning(
    entry.place,
    `"${entry.key}" and ${named(other)} are both listed: they have ${shared}, but ${doubt}.`,
    `If they are one paper, correct or delete one. If not, ${DISTINCT}.`,
  );
}

/** Puts the entries of each paper together, and reports every merge and every doubt. */
export function groupWorks(works: Work[], report: Report): Group[] {
  const index = new WorkIndex();
  const ordered = byPrecedence(works);
  const groups = new Map<Work, Group>();
  const merged = new Map<Work, Match>();
  const groupOf = (work: Work): Group => groups.get(work) ?? [work];
  const order = new Map<Work, number>();

  for (const work of ordered) {
    order.set(work, order.size);
    const matches = index.lookUp(work, { add: true }).flatMap((other) => {
      const match = compareWorks(other, work);
      return match ? { other, match } : [];
    });
    const doubts = matches.filter(({ match }) => match.doubt);
    for (const { other, match } of matches) {
      const [own, theirs] = [groupOf(work), groupOf(other)];
      const isSameKey = other.paper.id === work.paper.id;
      if (own === theirs || (!isSameKey && doubts.some((doubt) => theirs.includes(doubt.other)))) continue;
      // One entry may join two groups, by its DOI and by its title. A preprint must not join two articles.
      if (!isSameKey && own[0] !== work && (isPreprint(work.paper) || differenceOf(own[0], theirs[0])))
        continue;
      const [first, second] =
        (order.get(own[0]) ?? 0) < (order.get(theirs[0]) ?? 0) ? [own, theirs] : [theirs, own];
      merged.set(second[0], match);
      first.push(...second);
      for (const member of [first[0], ...second]) groups.set(member, first);
    }
    if (doubts[0] && !merged.has(work)) reportDoubt(report, work, doubts[0].other, doubts[0].match);
  }

  for (const [loser, match] of merged) reportMerge(report, groupOf(loser)[0], loser, match);
  return works.flatMap((work) => (merged.has(work) ? [] : [groupOf(work)]));
}
