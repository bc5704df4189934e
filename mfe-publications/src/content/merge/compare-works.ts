import type { Paper } from "../../library/paper";
import { isPreprint, isSynced, versionsIn, type Work } from "../work";
import {
  haveSameFirstAuthor,
  mayShareVenue,
  nameSameVenue,
  startOnSamePage,
  titleKey,
  titleOverlap,
} from "./likeness";

/** Two works that may be one paper. With a `doubt`, both stay. */
export interface Match {
  /** What they have in common, as a warning words it: "the same DOI". */
  shared: string;
  doubt?: string;
}

/** The years from a preprint to its article. A revision on arXiv may be dated after the article. */
export const YEARS_TO_ARTICLE = [0, 1, 2, 3, 4, 5, -1];

const NO_PAPER = /^(software|dataset|patent|artwork|audio|video)$/;

const isArticle = (paper: Paper): boolean =>
  /^(journal|conference|chapter)$/.test(paper.kind) && !isPreprint(paper);
const isBookOrPart = ({ kind }: Paper): boolean => kind === "book" || kind === "chapter";
const equal = (a?: string, b?: string): boolean => Boolean(a) && a?.toLowerCase() === b?.toLowerCase();
const differ = (a?: string, b?: string): boolean => Boolean(a && b) && !equal(a, b);
const publishersDoi = ({ doi }: Paper): string | undefined =>
  doi?.startsWith("10.48550/") ? undefined : doi;

function namesAsVersion(work: Work, field: "preprint" | "published", { paper }: Work): boolean {
  return versionsIn(work.entry, field).some(
    ({ doi, arxiv }) => equal(doi, paper.doi) || equal(arxiv, paper.arxiv),
  );
}

/** What shows that two works appeared in different places, if anything does. */
export function differenceOf(...works: [Work, Work]): string | undefined {
  const [{ paper: a }, { paper: b }] = works;
  if (differ(publishersDoi(a), publishersDoi(b))) return "different DOIs";
  if (differ(a.arxiv, b.arxiv)) return "different arXiv ids";
  if (NO_PAPER.test(works[0].entry.type) !== NO_PAPER.test(works[1].entry.type)) return "different types";
  const samePage = startOnSamePage(a, b);
  if (a.kind !== b.kind && a.kind !== "other" && b.kind !== "other") {
    const isOnePlace = (samePage && a.pages === b.pages && !a.pages?.startsWith("1–")) || nameSameVenue(a, b);
    if (!isOnePlace || !isArticle(a) || !isArticle(b)) return "different types";
  }
  if (a.kind === "thesis" && differ(a.genre, b.genre)) return "different types";
  if (differ(a.edition, b.edition)) return "different editions";
  if (samePage && !/^1(–|$)/.test(a.pages ?? "")) return undefined;
  if (!mayShareVenue(a, b)) return "different venues";
  // An early online version numbers its pages from 1, so they differ from the printed ones.
  if (samePage === false && ![a, b].some(({ pages }) => pages?.startsWith("1–"))) return "different pages";
  return differ(a.volume, b.volume) ? "different volumes" : undefined;
}

/** A DOI may be that of the whole book or proceedings, or be pasted into the wrong entry. */
function doubtAboutIdentifier(a: Paper, b: Paper): string | undefined {
  const sameAuthor = haveSameFirstAuthor(a, b) || a.authors.length === 0 || b.authors.length === 0;
  const sameTitle = titleKey(a) === titleKey(b);
  if (isBookOrPart(a) || isBookOrPart(b)) {
    if (isBookOrPart(a) && isBookOrPart(b) && a.kind !== b.kind) return "one is a book and one a chapter";
    if (!sameAuthor && !(sameTitle && a.kind === "book")) return "different first authors";
    if (startOnSamePage(a, b) === false) return "different pages";
    const [short = "", long = ""] = [a, b].map(({ title }) => title).sort((x, y) => x.length - y.length);
    const addsSubtitle =
      titleKey({ ...a, title: long.split(/[:.?] | [–—-] /)[0] ?? "" }) === titleKey({ ...a, title: short });
    return sameTitle || addsSubtitle ? undefined : "different titles";
  }
  if (sameTitle) return undefined;
  if (startOnSamePage(a, b) === false && !isPreprint(a) && !isPreprint(b))
    return "different titles and pages";
  const mayBeProceedings = a.kind === "conference" && b.kind === "conference";
  const overlap = titleOverlap(a, b);
  const isOne = sameAuthor ? !mayBeProceedings || overlap >= 0.7 : !mayBeProceedings && overlap >= 0.8;
  return isOne ? undefined : "different titles";
}

function compareTitles(first: Work, second: Work): Match | undefined {
  const [a, b] = [first.paper, second.paper];
  if (titleKey(a) !== titleKey(b)) return undefined;
  // An ORCID summary has no authors.
  const lacksAuthors = [first, second].some(
    ({ entry, paper }) => isSynced(entry) && paper.authors.length === 0,
  );
  if (!lacksAuthors && !haveSameFirstAuthor(a, b)) return undefined;

  const [article, preprint] = isPreprint(a) ? [b, a] : [a, b];
  if (isArticle(article) && isPreprint(preprint) && !differ(a.arxiv, b.arxiv)) {
    const isInTime = YEARS_TO_ARTICLE.includes((article.year ?? 0) - (preprint.year ?? 0));
    return isInTime ? { shared: "the same title and first author" } : undefined;
  }
  if (a.year !== b.year) return undefined;
  const shared = lacksAuthors ? "the same title and year" : "the same title, first author and year";
  return { shared, doubt: differenceOf(first, second) };
}

/** Undefined for two works that are plainly different papers. */
export function compareWorks(first: Work, second: Work): Match | undefined {
  const [a, b] = [first.paper, second.paper];
  if (a.id === b.id) return { shared: "the same key, title and year" };
  if ([...first.notes, ...second.notes].some(({ distinct }) => distinct)) return undefined;

  const areVersions = (article: Work, preprint: Work): boolean =>
    namesAsVersion(article, "preprint", preprint) || namesAsVersion(preprint, "published", article);
  if (areVersions(first, second) || areVersions(second, first))
    return { shared: "DOIs that are recorded as versions of one work" };

  if (equal(a.doi, b.doi)) return { shared: "the same DOI", doubt: doubtAboutIdentifier(a, b) };
  if (equal(a.arxiv, b.arxiv)) {
    // A workshop paper and its journal version may well have one preprint.
    const arePublished = !isPreprint(a) && !isPreprint(b);
    const isRetitled = !arePublished && haveSameFirstAuthor(a, b);
    const doubt =
      (arePublished && differenceOf(first, second)) || (isRetitled ? undefined : doubtAboutIdentifier(a, b));
    return { shared: "the same arXiv id", doubt };
  }
  return compareTitles(first, second);
}
