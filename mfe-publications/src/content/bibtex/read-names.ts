import { isEastAsianName } from "labsite/text";
import type { Person } from "../../library/paper";
import { latexToText } from "./latex-to-text";
import { takeMark, withoutStyles } from "./name-markup";

const AND = /\\[^]|[{}]|(\sand\s)/gi;
const SEMICOLON = /\\[^]|[{}]|&#?\w+;|(;)/g;
const COMMA = /\\[^]|[{}]|(,)/g;
/** The space after an accent command, as in `\H o`, is inside the word. */
const SPACE = /\\[Hbcdkruv]\s|\\[^]|[{}]|([\s~])/g;

const DEGREE = /^(?:(?:dr|prof|habil|ph\.?d|[bmd]\.?sc)\.?|dr\.-ing\.)$/i;
const SUFFIX = /^(?:[JS]r\.?|II|III|IV)$/;
const INITIALS = /^(?:\p{Lu}\.[ ~-]?)+$|^\p{Lu}{1,3}$/u;
const OTHERS = /^\{?others\}?$|,?\s*\bet\.?[ ~]al\.?$/i;

/** "DR" is a pair of initials. */
export const isDegree = (word: string): boolean => DEGREE.test(word) && word !== "DR";

/** Splits where the pattern's group matches outside all braces. */
function split(latex: string, pattern: RegExp): string[] {
  const parts: string[] = [];
  let [depth, start] = [0, 0];
  // `matchAll` would copy the pattern at each call, and there are several for each name.
  for (let found; (found = pattern.exec(latex));) {
    const { 0: token, 1: separator, index } = found;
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
  // In "Ivanov, IV" nothing else could be the given name.
  const lacksGiven = parts.length === 2 && (parts[0]?.length === 1 || isParticle(parts[0]?.[0] ?? ""));
  const isSuffix = (words: string[], index: number): boolean =>
    index > 0 && SUFFIX.test(words.join(" ")) && !(lacksGiven && INITIALS.test(words.join(" ")));
  const suffix = parts.find(isSuffix);
  const [words = [], ...rest] = parts.filter((part) => part !== suffix);
  if (rest.length > 2) return person([latex]);
  if (rest.length > 0) return person(words, rest.at(-1), rest.length === 2 ? rest[0] : suffix);
  const [first = "", second] = words;
  if (words.length === 2 && isEastAsianName(first, second)) return person([first], words.slice(1));

  const trailing = words.length > 2 && SUFFIX.test(words.at(-1) ?? "") ? words.splice(-1) : suffix;
  const particle = words.findIndex(isParticle);
  const familyAt = particle < 0 ? words.length - 1 : particle;
  return person(words.slice(familyAt), words.slice(0, familyAt), trailing);
}

/** The names in what BibTeX takes for one, when commas or semicolons clearly stand between several. */
function splitRunOn(latex: string): string[] {
  if (latex.includes(";")) {
    const names = split(latex, SEMICOLON);
    if (names.length > 1 && names.every((name) => /[\s~,]/.test(name))) return names;
  }
  const parts = latex.includes(",") && !latex.includes("=") ? split(latex, COMMA) : [];
  if (parts.length < 2) return [latex];

  const isInitials = (text = ""): boolean => INITIALS.test(latexToText(text));
  if (
    parts.length > 3 &&
    parts.length % 2 === 0 &&
    parts.every((part, at) => at % 2 === 0 || isInitials(part))
  )
    return parts.flatMap((part, at) => (at % 2 ? `${parts[at - 1]}, ${part}` : []));

  if (!parts.every((part) => /[\s~]/.test(part))) return [latex];
  const names = parts.map((part) => split(part, SPACE).filter((word) => !isDegree(word)));
  const areWhole = names.every((words) => words.length > 1 && !words.every(isInitials));
  // Two parts may be one name, as in "Prados Ulla, Ana Maria", but a family name has no initial.
  const areSeveral = names.length > 2 || names[0]?.some((word) => word.endsWith(".") && isInitials(word));
  return areWhole && areSeveral ? parts : [latex];
}

export interface Names {
  people: Person[];
  /** It ends in "and others". */
  more: boolean;
  /** Commas or semicolons stand where BibTeX wants "and", so the reading is a guess. */
  guessed?: boolean;
}

/** An `author` or `editor` field. Degrees are dropped. */
export function readNames(latex = ""): Names {
  const names: Names = { people: [], more: false };
  for (const written of split(withoutStyles(latex), AND)) {
    names.more ||= OTHERS.test(written);
    const several = splitRunOn(written.replace(OTHERS, ""));
    for (const each of several) {
      const { name, mark } = takeMark(each);
      const read = readName(name);
      if (read.family) names.people.push(mark ? { ...read, mark } : read);
      const isGarbled = read.suffix
        ? !SUFFIX.test(read.suffix)
        : !read.given && name.includes(",") && split(name, COMMA).length > 3;
      if (several.length > 1 || isGarbled) names.guessed = true;
    }
  }
  return names;
}
