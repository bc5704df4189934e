import path from "node:path";
import { foldMissingTranslations } from "../languages/missing-translations";
import { distinctFaults, type Fault } from "./fault";

interface Options {
  contentFolder: string;
  /** A loss is called an error where it fails the command, and a warning where the release goes out. */
  lossFails?: boolean;
  /** Names each missing translation, in place of one warning for each language. */
  translations?: boolean;
}

/** Each fault starts with `file:line`, which terminals and editors can open. */
export function formatFaults(faults: Fault[], { contentFolder, lossFails, translations }: Options): string[] {
  const relative = path.relative(process.cwd(), contentFolder);
  const folder = relative.startsWith("..") ? contentFolder : relative;
  const distinct = distinctFaults(faults);
  return (translations ? distinct : foldMissingTranslations(distinct)).map(
    ({ level, place, cause, remedy }) => {
      const label = level === "error" || (level === "loss" && lossFails) ? "error" : "warning";
      return `${path.join(folder, place.file)}:${place.line}: ${label}: ${cause}\n    ${remedy}`;
    },
  );
}

export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
