import { titleKey, type Details } from "./details";
import { versionOf } from "./preprint-servers";
import { isPreprint, SOURCES, splitOffConferencePaper } from "./read-group";
import type { MemberWork } from "./read-member";

/** One paper, however many members and groups list it. */
export interface SyncedPaper {
  /** The work whose details are written. It is also the first of `works`. */
  best: MemberWork;
  works: MemberWork[];
}

/** Titles shorter than this, such as "Editorial", are shared by many papers. */
const TELLING_WORDS = 4;

/** Two titles are compared only if they start with this many equal words. */
const OPENING_WORDS = 6;

/** What a DOI identifies: all versions of a work, but only one chapter, as a chapter may carry its book's. */
export function doiMark(doi: string, isChapter: boolean, title: string): string {
  return `doi ${versionOf(doi).base}${isChapter ? ` ${titleKey(title)}` : ""}`;
}

function bestFirst(a: MemberWork, b: MemberWork): number {
  const ranks = (work: MemberWork): number[] => {
    const { doi, date, venue, type } = work.details;
    const version = doi ? versionOf(doi).version : -1;
    return [isPreprint(work), SOURCES.indexOf(work.source), -version, !date, type === "misc", !venue].map(
      Number,
    );
  };
  const others = ranks(b);
  const difference = ranks(a)
    .map((rank, index) => rank - (others[index] ?? 0))
    .find(Boolean);
  return difference ?? (a.refs.join() < b.refs.join() ? -1 : 1);
}

const differ = <Value>(a: Value | undefined, b: Value | undefined): boolean => Boolean(a && b) && a !== b;
const firstAuthor = ({ authors }: Details): string | undefined =>
  authors[0] && titleKey(authors[0].family).split(" ").at(-1);

/** A final "s" often comes or goes between a preprint and its article. */
const stemsOf = ({ title }: Details): string[] =>
  titleKey(title)
    .split(" ")
    .map((word) => word.replace(/(?<=\p{L}{3})s$/u, ""));
const openingOf = ({ details }: MemberWork): string => stemsOf(details).slice(0, OPENING_WORDS).join(" ");

/** A work with neither date nor DOI is usually imported from a search engine, which may cut its title short. */
const isStub = ({ date, doi }: Details): boolean => !date && !doi;

function hasTitleOf({ works }: SyncedPaper, { details }: MemberWork): boolean {
  const stems = stemsOf(details);
  const length = isStub(details) && stems.length >= OPENING_WORDS ? stems.length : Infinity;
  return works.some((work) => stemsOf(work.details).slice(0, length).join() === stems.join());
}

/** For two works with one title and no common id. In doubt they stay apart. */
function isSamePaper(better: MemberWork, other: MemberWork): boolean {
  const [a, b] = [better.details, other.details];
  const isTelling = titleKey(a.title).split(" ").length >= TELLING_WORDS;
  if (differ(firstAuthor(a), firstAuthor(b))) return false;
  if (!isTelling && !(firstAuthor(a) && firstAuthor(b)) && better.member !== other.member) return false;

  if (b.type === "preprint")
    return (
      /^(article|in.*|preprint)$/.test(a.type) &&
      isTelling &&
      (b.date?.year ?? 0) <= (a.date?.year ?? Infinity) + 1
    );
  if (isStub(b)) return true;
  if (differ(a.date?.year, b.date?.year) || differ(a.volume, b.volume)) return false;
  if (a.type !== b.type && a.type !== "misc" && b.type !== "misc") return false;
  if (!differ(a.doi, b.doi)) return isTelling || !differ(a.venue, b.venue);
  // A repository gives each upload a DOI. A publisher's two DOIs are two papers.
  return a.type === "misc" && b.type === "misc" && a.venue === b.venue;
}

/** The works that are linked by ids, directly or through others. */
function groupByIds(works: MemberWork[]): MemberWork[][] {
  const groupOf = new Map<string, Set<MemberWork>>();
  const marksOf = ({ details, dois, indexIds, refs }: MemberWork): string[] => [
    ...dois.map((doi) => doiMark(doi, details.type === "incollection", details.title)),
    ...(details.type === "incollection" ? [] : indexIds),
    ...refs,
  ];
  for (const work of works) {
    const joined = new Set([work, ...marksOf(work).flatMap((mark) => [...(groupOf.get(mark) ?? [])])]);
    for (const mark of [...joined].flatMap(marksOf)) groupOf.set(mark, joined);
  }
  return [...new Set(groupOf.values())].flatMap((group) =>
    splitOffConferencePaper([...group].sort(bestFirst)),
  );
}

export function mergeWorks(all: MemberWork[]): SyncedPaper[] {
  const candidates = groupByIds(all).flatMap((works) => (works[0] ? { best: works[0], works } : []));
  const byOpening = new Map<string, SyncedPaper[]>();
  const papers = new Set<SyncedPaper>();
  for (const candidate of candidates.sort((a, b) => bestFirst(a.best, b.best))) {
    const namesakes = byOpening.get(openingOf(candidate.best)) ?? [];
    const paper =
      namesakes.find((each) => hasTitleOf(each, candidate.best) && isSamePaper(each.best, candidate.best)) ??
      candidate;
    if (paper !== candidate) paper.works.push(...candidate.works);
    papers.add(paper);
    for (const opening of new Set(paper.works.map(openingOf)))
      byOpening.set(opening, [...new Set([...(byOpening.get(opening) ?? []), paper])]);
  }
  return [...papers];
}

/** The best work's details, with the preprints of all, and a venue or date that only another has. */
export function detailsOf({ best, works }: SyncedPaper): Details {
  const alike = works.filter((work) => isPreprint(work) === isPreprint(best)).map(({ details }) => details);
  const doi = best.details.doi ?? alike.find((each) => each.doi)?.doi;
  const preprints = works.flatMap((work) =>
    [(isPreprint(work) && work.details.doi) || [], work.details.preprints].flat(),
  );
  return {
    ...best.details,
    doi,
    date: alike.find(({ date }) => date)?.date,
    venue: alike.find(({ venue }) => venue)?.venue,
    preprints: isPreprint(best) ? [] : [...new Set(preprints)].filter((each) => each !== doi),
  };
}
