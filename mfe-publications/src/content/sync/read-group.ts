import { titleKey, type Details } from "./details";
import { isPreprintDoi } from "./preprint-servers";
import type { Miss } from "./services/answer";
import type { Services } from "./services/open-services";
import { doisOf, indexIdsOf, readOrcidWork, type OrcidWork } from "./services/read-orcid-work";

/** Where details come from, best first. */
export const SOURCES = ["doi", "orcid", "summary"] as const;

/** One group of a member's ORCID record, with the best details that could be had. */
export interface Work {
  details: Details;
  source: (typeof SOURCES)[number];
  /** Its versions, each as `iD/put-code`. */
  refs: string[];
  /** Of all its versions. */
  dois: string[];
  /** From PubMed, Scopus and Web of Science. */
  indexIds: string[];
  /** Why a better source was not used. */
  misses: Miss[];
}

export interface Version {
  summary: OrcidWork;
  details: Details;
}

const unique = <Item>(items: (Item | undefined)[]): Item[] =>
  [...new Set(items)].filter((item) => item !== undefined);
export const isPreprint = ({ details }: { details: Details }): boolean => details.type === "preprint";

/** A conference paper and its journal version are two papers, though a shared preprint links them. */
export function splitOffConferencePaper<Item extends { details: Details }>(items: Item[]): Item[][] {
  const doisOfType = (wanted: Details["type"]): string[] =>
    items.flatMap(({ details: { type, doi } }) => (type === wanted && doi) || []);
  const ofArticles = doisOfType("article");
  const ofConference = doisOfType("inproceedings").filter((doi) => !ofArticles.includes(doi));
  if (ofArticles.length === 0 || ofConference.length === 0) return [items];
  const isConference = ({ details }: Item): boolean => ofConference.includes(details.doi ?? "");
  return [items.filter((item) => !isConference(item)), items.filter(isConference)];
}

/** Published versions first. ORCID groups chapters that carry their book's DOI, so those are split by title. */
export function versionsIn(group: OrcidWork[]): Version[][] {
  const rank = (version: Version): number =>
    isPreprint(version) ? 2 : Number(version.details.type === "misc");
  const versions = group
    .map((summary) => ({ summary, details: readOrcidWork(summary) }))
    .sort((a, b) => rank(a) - rank(b));
  if (!versions.every(({ details }) => details.type === "incollection" || details.type === "book"))
    return splitOffConferencePaper(versions);
  const titleOf = ({ details }: Version): string => titleKey(details.title);
  return unique(versions.map(titleOf)).map((title) => versions.filter((each) => titleOf(each) === title));
}

/** The first of the DOIs that leads to a published work, or else the first that has metadata. */
async function fromDois(
  dois: string[],
  { resolveDoi }: Services,
  misses: Miss[],
): Promise<Details | undefined> {
  let preprint: Details | undefined;
  for (const doi of dois) {
    const answer = await resolveDoi(doi);
    if (!answer.value) misses.push(answer);
    else if (answer.value.type !== "preprint") return answer.value;
    else preprint ??= answer.value;
  }
  if (!preprint?.published) return preprint;
  const article = await resolveDoi(preprint.published);
  if (article.value)
    return { ...article.value, preprints: unique([preprint.doi, ...article.value.preprints]) };
  if (article.failed) misses.push(article);
  return preprint;
}

/** The first version that names its authors. */
async function fromFullWork(
  versions: Version[],
  orcid: string,
  services: Services,
  misses: Miss[],
): Promise<Details | undefined> {
  for (const { summary } of versions) {
    const answer = await services.orcid.fullWork(orcid, summary);
    const details = answer.value && readOrcidWork(answer.value);
    if (details?.title && details.authors.length + (details.editors?.length ?? 0) > 0) return details;
    misses.push(answer.value ? { cause: "ORCID names no authors for it", failed: false } : answer);
  }
  return undefined;
}

/** The published version wins, and the others fill in what it lacks. */
export async function readGroup(
  versions: Version[],
  orcid: string,
  services: Services,
): Promise<Work | undefined> {
  const published = versions.filter((version) => !isPreprint(version));
  const best = published.length > 0 ? published : versions;
  const summaries = best.map(({ details }) => details);
  const misses: Miss[] = [];
  let ownDois = unique(summaries.map(({ doi }) => doi));
  let resolved = await fromDois(ownDois, services, misses);

  const hasBooksDoi = resolved?.type === "book" && summaries.every(({ type }) => type === "incollection");
  const book = hasBooksDoi ? resolved : undefined;
  if (book) [ownDois, resolved] = [[], undefined];
  const full = resolved ? undefined : await fromFullWork(best, orcid, services, misses);
  const details = resolved ?? full ?? summaries.find(({ title }) => title);
  if (!details) return undefined;

  const doi = resolved?.doi ?? ownDois[0];
  const preprints = unique([
    ...versions.flatMap((each) => [
      ...each.details.preprints,
      isPreprint(each) ? each.details.doi : undefined,
    ]),
    ...details.preprints,
  ]).filter((each) => each !== doi && (published.length === 0 || !ownDois.includes(each)));
  return {
    details: {
      ...details,
      doi,
      date: details.date ?? summaries.find(({ date }) => date)?.date,
      venue:
        details.venue ||
        (details.type === "book" ? "" : (summaries.find(({ venue }) => venue)?.venue ?? book?.title)),
      // A publisher's own early versions come after those on a preprint server.
      preprints: preprints.sort((a, b) => Number(isPreprintDoi(b)) - Number(isPreprintDoi(a))),
    },
    source: resolved ? "doi" : full ? "orcid" : "summary",
    refs: versions.map(({ summary }) => `${orcid}/${summary["put-code"]}`),
    dois: book
      ? []
      : unique([doi, details.published, ...preprints, ...versions.flatMap(({ summary }) => doisOf(summary))]),
    indexIds: unique(versions.flatMap(({ summary }) => indexIdsOf(summary))),
    misses,
  };
}
