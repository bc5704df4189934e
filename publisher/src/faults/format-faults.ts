import path from "node:path";
import { distinctFaults, type Fault } from "./fault";

interface Options {
  contentFolder: string;
  /** A loss is called an error where it fails the command, and a warning where the release goes out. */
  lossFails?: boolean;
}

/** Each fault starts with `file:line`, which terminals and editors can open. */
export function formatFaults(faults: Fault[], { contentFolder, lossFails }: Options): string[] {
  const relative = path.relative(process.cwd(), contentFolder);
  const folder = relative.startsWith("..") ? contentFolder : relative;
  return distinctFaults(faults).map(({ level, place, cause, remedy }) => {
    const label = level === "error" || (level === "loss" && lossFails) ? "error" : "warning";
    return `${path.join(folder, place.file)}:${place.line}: ${label}: ${cause}\n    ${remedy}`;
  });
}

export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
