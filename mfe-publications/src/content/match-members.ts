import { versionIn } from "labsite/content";
import { isEastAsianName } from "labsite/text";
import type { MemberRecord } from "./records";
import { fullName, type Person } from "../library/paper";
import { searchWords } from "../library/search-words";
import { readNames } from "./bibtex/read-names";

/** Folded words, given names first. */
interface Spelling {
  given: string[];
  /** The family name's last word. */
  family: string;
  /** Its other words, where the spelling tells which they are. */
  familyStart?: string[];
}

/** Hungarian shortens György to Gy. */
const INITIAL = /^(?:.|cs|dzs?|gy|ly|ny|sz|ty|zs)$/;

const wordsOf = (name: string): string[] => name.split(/\s+|(?<=\.)(?=\p{L})/u);
/** The same characters in another order are another person's name. */
const inAnyOrder = (name: string): string =>
  isEastAsianName(name) ? searchWords(name).join("") : searchWords(name).sort().join(" ");
const withoutDegrees = (name: string): string =>
  readNames(name)
    .people.map((person) => fullName({ ...person, suffix: undefined }))
    .join(" ");

function spelling(words: string[]): Spelling {
  const given = words.slice(0, -1).map((word) => (/^\p{Lu}{2}$/u.test(word) ? [...word].join(" ") : word));
  return { given: searchWords(given.join(" ")), family: searchWords(words.at(-1) ?? "").join(" ") };
}

const familyLast = ([first = "", ...rest]: string[]): string[] => [...rest, first];

/** An alias with no comma does not tell which end is the family name. */
function spellingsOf({ name, aliases }: MemberRecord): Spelling[] {
  const readings = aliases.flatMap((alias) => {
    const words = wordsOf(withoutDegrees(alias));
    return alias.includes(",") ? [words] : [words, familyLast(words)];
  });
  const compound = aliases
    .flatMap((alias) => (alias.includes(",") ? readNames(alias).people : []))
    .map(({ given = "", family }) => ({
      ...spelling([...wordsOf(given), ...wordsOf(family).slice(-1)]),
      familyStart: searchWords(wordsOf(family).slice(0, -1).join(" ")),
    }));
  return [...[wordsOf(withoutDegrees(versionIn(name, "en"))), ...readings].map(spelling), ...compound];
}

const agree = (written = "", known = ""): boolean =>
  written === known || (INITIAL.test(written) && known.startsWith(written));

/** The first given name must agree. A middle name may be left out, or added as an initial. */
function fits([first, ...middle]: string[], [knownFirst, ...knownMiddle]: string[]): boolean {
  const isKnown = (word: string): boolean =>
    knownMiddle.length === 0
      ? INITIAL.test(word)
      : knownMiddle.some((known) => agree(word, known) || agree(known, word));
  return first !== undefined && agree(first, knownFirst) && middle.every(isKnown);
}

function fitsSpelling(written: string[], { given, familyStart = [] }: Spelling): boolean {
  const familyAt = written.length - familyStart.length;
  return (
    familyStart.every((word, at) => written[familyAt + at] === word) &&
    fits(written.slice(0, familyAt), given)
  );
}

/** Gives the user names of the members whom an author may be. A whole name or alias outranks initials. */
export function createMemberMatcher(
  members: ReadonlyMap<string, MemberRecord>,
): (author: Person) => string[] {
  const byWholeName = new Map<string, Set<string>>();
  const byFamily = new Map<string, (Spelling & { userName: string })[]>();
  for (const [userName, member] of members) {
    for (const name of [...Object.values(member.name), ...member.aliases]) {
      const key = inAnyOrder(withoutDegrees(name));
      byWholeName.set(key, (byWholeName.get(key) ?? new Set<string>()).add(userName));
    }
    for (const known of spellingsOf(member))
      byFamily.set(known.family, [...(byFamily.get(known.family) ?? []), { ...known, userName }]);
  }

  return (author) => {
    const name = fullName({ ...author, suffix: undefined });
    const whole = byWholeName.get(inAnyOrder(name));
    if (whole) return [...whole];
    // Some exporters write such a name with the given name first.
    if (isEastAsianName(name))
      return [...(byWholeName.get(inAnyOrder((author.given ?? "") + author.family)) ?? [])];

    const words = wordsOf(name);
    const endsInInitial = /^(?:\p{Lu}\p{Ll}?\.|\p{Lu}{1,2})$/u.test(words.at(-1) ?? "");
    const { family, given } = spelling(endsInInitial ? familyLast(words) : words);
    const fitting = byFamily.get(family)?.filter((known) => fitsSpelling(given, known)) ?? [];
    return [...new Set(fitting.map(({ userName }) => userName))];
  };
}
