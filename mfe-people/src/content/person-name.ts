import type { Language } from "labsite/content";

export interface PersonName {
  /** Such as "Dr."; empty for none. */
  prefix: string;
  family: string;
  given: string;
  /** The name keeps its Western order on Hungarian pages too. */
  givenFirst: boolean;
}

const DEGREES = /^(?:(?:dr|prof|habil)(?:\.\s*|\s+))+/i;
/** Hungarian counts these as one letter: Zsófia's initial is "Zs.". */
const DIGRAPH = /^(?:Cs|Dzs|Gy|Sz|Zs)/;

/** Moves a "Dr." that was typed into either part of the name to the prefix. */
export function tidyName(name: PersonName): PersonName {
  const degrees = [name.prefix, DEGREES.exec(name.family)?.[0], DEGREES.exec(name.given)?.[0]];
  return {
    ...name,
    prefix: [...new Set(degrees.map((degree) => degree?.trim()).filter(Boolean))].join(" "),
    family: name.family.replace(DEGREES, ""),
    given: name.given.replace(DEGREES, ""),
  };
}

function inHungarianOrder(name: PersonName, lang: Language): boolean {
  return lang === "hu" && !name.givenFirst;
}

function orderedParts(name: PersonName, lang: Language): string[] {
  return inHungarianOrder(name, lang) ? [name.family, name.given] : [name.given, name.family];
}

/** The first capital, so that "van Dijk" gives "D"; failing that, the first letter. */
function initialOf(part: string): string {
  return (/\p{Lu}/u.exec(part) ?? /\p{L}/u.exec(part))?.[0].toUpperCase() ?? "";
}

export function fullName(name: PersonName, lang: Language): string {
  return [name.prefix, ...orderedParts(name, lang)].filter(Boolean).join(" ");
}

/** A lecturer's name in a timetable: the family name and the initial, with no prefix. */
export function shortName(name: PersonName, lang: Language): string {
  if (!name.given) return name.family;
  const digraph = inHungarianOrder(name, lang) ? DIGRAPH.exec(name.given)?.[0] : undefined;
  return `${name.family} ${digraph ?? initialOf(name.given)}.`;
}

export function initials(name: PersonName, lang: Language): string {
  return orderedParts(name, lang).map(initialOf).join("");
}

/** "Family, Given": the one form in which another section can tell the parts for certain. */
export function invertedName({ family, given }: PersonName): string {
  return given ? `${family}, ${given}` : family;
}
