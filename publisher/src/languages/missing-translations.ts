import type { Language, Place, Report } from "labsite/content";
import type { Fault } from "../faults/fault";

const NAMES = new Intl.DisplayNames("en", { type: "language" });
const MISSING = /^The .+ translation is missing$/;

/** In English, for messages. */
export function languageName(lang: Language): string {
  return NAMES.of(lang) ?? lang;
}

/** `add` is what the editor has to write, such as a key or a file's name. */
export function reportUntranslated(
  report: Report,
  place: Place,
  { lang, add }: { lang: Language; add: string },
): void {
  report.warning(
    place,
    `The ${languageName(lang)} translation is missing`,
    `Add ${add} beside it. Until then the nearest language's text is shown.`,
  );
}

/** A lab whose second language is partial gets one warning for it, at the first place. */
export function foldMissingTranslations(faults: Fault[]): Fault[] {
  const counts = new Map<string, number>();
  for (const { cause } of faults) if (MISSING.test(cause)) counts.set(cause, (counts.get(cause) ?? 0) + 1);
  const told = new Set<string>();
  return faults.flatMap((fault) => {
    const count = counts.get(fault.cause) ?? 1;
    if (count === 1) return fault;
    if (told.has(fault.cause)) return [];
    told.add(fault.cause);
    return {
      ...fault,
      cause: `${fault.cause} in ${count} places, of which this is the first`,
      remedy: "The nearest language's text is shown there. To list them, run labsite check --translations.",
    };
  });
}
