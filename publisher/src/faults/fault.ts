import type { Place, Report } from "labsite/content";

export interface Fault {
  level: keyof Report;
  place: Place;
  cause: string;
  remedy: string;
}

/** A report that adds to the list. */
export function reportTo(faults: Fault[]): Report {
  const add =
    (level: Fault["level"]): Report["error"] =>
    ({ file, line }, cause, remedy) =>
      void faults.push({ level, place: { file, line }, cause, remedy });
  return { error: add("error"), loss: add("loss"), warning: add("warning") };
}

export function hasErrors(faults: Fault[]): boolean {
  return faults.some(({ level }) => level === "error");
}

/** In the order of files and lines, each once: a file that is read twice is faulty twice. */
export function distinctFaults(faults: Fault[]): Fault[] {
  const byText = new Map(faults.map((fault) => [JSON.stringify([fault.place, fault.cause]), fault]));
  return [...byText.values()].sort(
    (a, b) => a.place.file.localeCompare(b.place.file, "en") || a.place.line - b.place.line,
  );
}
