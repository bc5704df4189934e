import type { Person } from "../../library/paper";
import { latexToText } from "./latex-to-text";

const AND = /\\[^]|[{}]|(\sand\s)/gi;
const COMMA = /\\[^]|[{}]|(,)/g;
/** The space after an accent command, as in `\H o`, is inside the word. */
const SPACE = /\\[Hbcdkruv]\s|\\[^]|[{}]|([\s~])/g;

const DEGREE = /^(?:(?:dr|prof|habil|ph\.?d|[bmd]\.?sc)\.?|dr\.-ing\.)$/i;
const SUFFIX = /^(?:[JS]r\.?|II|III|IV)$/;
const OTHERS = /^\{?others\}?$|,?\s*\bet\.?[ ~]al\.?$/i;

/** "DR" is a pair of initials. */
export const isDegree = (word: string): boolean => DEGREE.test(word) && word !== "DR";

/** Splits where the pattern's group matches outside all braces. */
function split(latex: string, pattern: RegExp): string[] {
  const parts: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: token, 1: separator, index } of latex.matchAll(pattern)) {
    if (token === "{") depth++;
    else if (token === "}") depth--;
    else if (separator && depth === 0) {
      parts.push(latex.slice(start, index));
      start = index + token.length;
    }
  }
  return [...parts, latex.slice(start)].map((part) => part.trim()).filter(Boolean);
}

const isParticle = (word: string): boolean => !/^\{(?!\\)/.test(word) && /^\p{Ll}/u.test(latexToText(word));

function person(family: string[], given: string[] = [], suffix: string[] = []): Person {
  const text = (words: string[]): string | undefined => latexToText(words.join(" ")) || undefined;
  return { family: text(family) ?? "", given: text(given), suffix: text(suffix) };
}

/** biblatex's `family=Terrel, given=Noor, prefix=van der`. */
function readLabelled(parts: string[]): Person {
  const part = (label: string): string[] =>
    parts.flatMap((each) => new RegExp(`^${label}\\s*=(.*)`).exec(each)?.[1] ?? []);
  return person([...part("prefix"), ...part("family")], part("given"), part("suffix"));
}

function readName(latex: string): Person {
  const written = split(latex, COMMA);
  if (written.some((part) => /^family\s*=/.test(part))) return readLabelled(written);

  const parts = written
    .map((part) => split(part, SPACE).filter((word) => !isDegree(word)))
    .filter((words) => words.length > 0);
  const isSuffix = (words: string[], index: number): boolean => index > 0 && SUFFIX.test(words.join(" "));
  const suffix = parts.find(isSuffix);
  const [words = [], ...rest] = parts.filter((part) => part !== suffix);
  if (rest.length > 2) return person([latex]);
  if (rest.length > 0) return person(words, rest.at(-1), rest.length === 2 ? rest[0] : suffix);

  const trailing = words.length > 2 && SUFFIX.test(words.at(-1) ?? "") ? words.splice(-1) : suffix;
  const particle = words.findIndex(isParticle);
  const familyAt = particle < 0 ? words.length - 1 : particle;
  return person(words.slice(familyAt), words.slice(0, familyAt), trailing);
}

/** An `author` or `editor` field. Degrees are dropped; `more` tells of "and others". */
export function readNames(latex = ""): { people: Person[]; more: boolean } {
  const names = split(latex, AND);
  return {
    people: names.map((name) => readName(name.replace(OTHERS, ""))).filter(({ family }) => family),
    more: names.some((name) => OTHERS.test(name)),
  };
}
