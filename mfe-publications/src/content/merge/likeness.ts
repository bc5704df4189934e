import { searchTerms } from "labsite/text";
import { pageRange, type Paper } from "../../library/paper";
import { searchWords } from "../../library/search-words";

/** Without spaces, so that "Side-Channel" equals "Sidechannel". */
export const titleKey = ({ title }: Paper): string => searchTerms(title).join("") || title;

const NUMERAL = /^(?:\d+|[ivx]{1,4})$/;

/** The share of the shorter title's words that the other has. It is 0 for parts I and II of a series. */
export function titleOverlap(a: Paper, b: Paper): number {
  const [ofA, ofB] = [new Set(searchTerms(a.title)), new Set(searchTerms(b.title))];
  const only = (words: Set<string>, other: Set<string>): string[] =>
    [...words].filter((word) => !other.has(word));
  const [onlyA, onlyB] = [only(ofA, ofB), only(ofB, ofA)];
  if ([onlyA, onlyB].every((words) => words.some((word) => NUMERAL.test(word)))) return 0;
  return (ofA.size - onlyA.length) / Math.max(1, Math.min(ofA.size, ofB.size));
}

/** Exporters cut a compound family name at different places, but agree on its last word. */
export function haveSameFirstAuthor(...papers: [Paper, Paper]): boolean {
  const [a, b] = papers.map(({ authors: [first] }) => first);
  if (!a || !b) return false;
  const [givenA = [], givenB = []] = [a, b].map(({ given = "" }) => searchWords(given));
  const startsAny = ([first]: string[], words: string[]): boolean =>
    !first || words.some((word) => word[0] === first[0]);
  return (
    searchWords(a.family).at(-1) === searchWords(b.family).at(-1) &&
    (startsAny(givenA, givenB) || startsAny(givenB, givenA))
  );
}

/** Undefined when either has no pages. */
export function startOnSamePage(a: Paper, b: Paper): boolean | undefined {
  const [pageA, pageB] = [a, b].map((paper) => /^\w?\d+$/.exec(pageRange(paper).first ?? "")?.[0]);
  return pageA && pageB ? pageA.toLowerCase() === pageB.toLowerCase() : undefined;
}

const COMMON_WORD =
  /^(?:\d.*|the|of|on|in|and|for|proc|proceedings|conf|conference|int|international|annual|j|journal|symp|symposium|acm|ieee)$/;
const SIDE_EVENT = /\b(?:workshop|poster|demo|companion|adjunct|abstract|talk|tutorial)s?\b/i;

const venueWords = ({ venue = "" }: Paper): string[] =>
  searchWords(venue).filter((word) => !COMMON_WORD.test(word));

/** Whether the letters come in this order from the start of a word on, as an acronym's or a cut word's do. */
function isShortFor(word: string, words: string[]): boolean {
  const start = words.findIndex((each) => each[0] === word[0]);
  const text = words.slice(start).join("");
  let at = -1;
  return start >= 0 && [...word].every((letter) => (at = text.indexOf(letter, at + 1)) >= 0);
}

/** Whether the venues could be one under two names. A missing venue could be any. */
export function mayShareVenue(a: Paper, b: Paper): boolean {
  if (!a.venue || !b.venue) return true;
  if (SIDE_EVENT.test(a.venue) !== SIDE_EVENT.test(b.venue)) return false;
  const isMostlyIn = (short: Paper, { venue = "" }: Paper): boolean => {
    const [words, long] = [venueWords(short), searchWords(venue)];
    return words.filter((word) => isShortFor(word, long)).length >= words.length / 2;
  };
  return isMostlyIn(a, b) || isMostlyIn(b, a);
}

/** Whether they name the venue in the same words, as when Google Scholar files a conference paper as an article. */
export function nameSameVenue(a: Paper, b: Paper): boolean {
  const namesJournal = ({ venue = "" }: Paper): boolean => /\bjournal\b/i.test(venue);
  return (
    Boolean(a.venue) && venueWords(a).join() === venueWords(b).join() && namesJournal(a) === namesJournal(b)
  );
}
