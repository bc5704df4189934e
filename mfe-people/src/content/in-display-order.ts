import type { Language } from "labsite/content";
import type { PersonName } from "./person-name";

interface Ranked {
  position?: number;
  name: PersonName;
}

const LAST = Number.MAX_SAFE_INTEGER;

/** By position, then by name in the language's alphabet. Members with no position come last. */
export function inDisplayOrder<Item extends Ranked>(members: Item[], lang: Language): Item[] {
  const alphabet = new Intl.Collator(lang);
  return members.toSorted(
    (a, b) =>
      (a.position ?? LAST) - (b.position ?? LAST) ||
      alphabet.compare(a.name.family, b.name.family) ||
      alphabet.compare(a.name.given, b.name.given),
  );
}
