import { plain } from "labsite/section";
import { searchTerms } from "labsite/text";
import type { PublishedSearchEntry } from "../release/release";
import type { SearchIndex } from "./search-index";
import type { SearchRequest } from "./search-request";

export const MAX_QUERY_LENGTH = 200;
export const HITS_PER_PAGE = 20;
const SHORTEST_INNER_WORD = 4;

export type Hit = Pick<PublishedSearchEntry, "path" | "title" | "detail">;

export interface SearchResults {
  groups: { name: string; total: number; hits: Hit[] }[];
}

interface Folded {
  entry: PublishedSearchEntry;
  title: string;
  all: string;
}

/** A space around every word, so that its start and end can be told. */
const fold = (text: string): string => ` ${searchTerms(text).join(" ")} `;

const foldedLists = new WeakMap<PublishedSearchEntry[], Folded[]>();

function foldedOf(entries: PublishedSearchEntry[]): Folded[] {
  const folded =
    foldedLists.get(entries) ??
    entries.map((entry) => {
      const title = fold(plain(entry.title));
      return { entry, title, all: title + fold(`${plain(entry.detail ?? "")} ${entry.keywords}`) };
    });
  foldedLists.set(entries, folded);
  return folded;
}

/** Many languages join words, so a longer one is found inside another too. A whole word is best. */
function wordScore(text: string, word: string): number {
  if (text.includes(` ${word} `)) return 3;
  if (text.includes(` ${word}`)) return 2;
  return word.length >= SHORTEST_INNER_WORD && text.includes(word) ? 1 : 0;
}

function score({ title, all }: Folded, words: string[]): number {
  if (!words.every((word) => wordScore(all, word) > 0)) return 0;
  const isWholeTitle = title.trim() === words.join(" ");
  return words.reduce(
    (sum, word) => sum + 3 * wordScore(title, word) + wordScore(all, word),
    Number(isWholeTitle),
  );
}

/** The entries that hold every word, whatever its accents and case. The best hit's group is first. */
export function findEntries(index: SearchIndex, request: SearchRequest): SearchResults {
  const words = [...new Set(searchTerms(request.q))];
  const asked = request.group && index.groupNames[request.group];
  const ranked = foldedOf(index.entries)
    .filter(({ entry }) => !request.group || entry.group === asked)
    .map((folded) => ({ entry: folded.entry, score: score(folded, words) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);

  const groups = new Map<string, SearchResults["groups"][number]>();
  for (const { entry } of ranked) {
    const { group: name, path, title, detail } = entry;
    const group = groups.get(name) ?? { name, total: 0, hits: [] };
    groups.set(name, group);
    if (Math.ceil(++group.total / HITS_PER_PAGE) === (request.page ?? 1))
      group.hits.push({ path, title, detail });
  }
  return { groups: [...groups.values()] };
}
