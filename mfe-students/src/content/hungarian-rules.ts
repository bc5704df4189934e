/** Hungarian ways of writing, which a site that has Hungarian keeps on all its pages. */
import { siteLanguages } from "labsite/content";

const hasHungarian = (): boolean => siteLanguages().some((tag) => /^hu\b/.test(tag));

/** The letter that starts a word, if Hungarian spells it with two or three characters. */
export function hungarianLetter(word: string): string | undefined {
  return hasHungarian() ? /^(?:Dzs|Cs|Dz|Gy|Ly|Ny|Sz|Ty|Zs)/.exec(word)?.[0] : undefined;
}

/** `2025.05.28` for `2025-05-28`. */
export function hungarianDate(date: string): string | undefined {
  return hasHungarian() ? date.replaceAll("-", ".") : undefined;
}
