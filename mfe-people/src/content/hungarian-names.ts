import type { Language } from "labsite/content";

/** Hungarian pages put the family name first. */
export function isHungarian(lang: Language): boolean {
  return /^hu\b/.test(lang);
}

/** Hungarian counts these as one letter: Zsófia's initial is "Zs.". */
export const DIGRAPH = /^(?:Cs|Dzs|Gy|Sz|Zs)/;
