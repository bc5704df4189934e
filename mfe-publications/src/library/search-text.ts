import { searchTerms } from "labsite/text";
import { fullName, type Paper } from "./paper";

/** Ends the words of the title and the authors. */
const END_OF_HEADING = "|";

/** Each word once, between spaces. It is made at publishing, so no search waits for an index. */
export function searchTextOf(
  paper: Paper,
  memberNames: ReadonlyMap<string, string>,
  labels: (string | undefined)[],
): string {
  const { title, authors, members = [], venue, series, publisher, keywords = [], abstract, year } = paper;
  // A member is found by the whole name, however the paper spells it.
  const linked = [...authors.map(({ userName = "" }) => userName), ...members].map((id) =>
    memberNames.get(id),
  );
  const heading = [title, ...authors.map(fullName), ...linked].join(" ");
  const rest = [venue, series, publisher, ...keywords, ...labels, abstract, year].join(" ");
  return ` ${[...new Set([...searchTerms(heading), END_OF_HEADING, ...searchTerms(rest)])].join(" ")} `;
}

/** Gives a test of whether each of the words starts a word of a search text. */
export function holdsAll(words: string[]): (text: string) => boolean {
  const starts = words.map((word) => ` ${word}`);
  return (text) => starts.every((start) => text.includes(start));
}

/** A word counts most in the title or an author's name, and there more when it is whole. */
export function relevanceOf(text: string, words: string[]): number {
  const heading = text.slice(0, text.indexOf(END_OF_HEADING));
  const worth = (word: string): number =>
    heading.includes(` ${word} `) ? 3 : heading.includes(` ${word}`) ? 2 : 0;
  return words.reduce((sum, word) => sum + worth(word), 0);
}
