import { readdirSync, statSync, type Stats } from "node:fs";
import { isJunk } from "@labsite/renderer";
import { shortHash } from "@labsite/shared/build/short-hash";

/** The files and folders that some work looked at, each with its stamp at the time. */
export type Inputs = Record<string, string>;

/** Changes when a file is saved or a folder's names change. It never reads a file. */
export function stampOf(file: string, known?: Stats): string {
  try {
    const stats = known ?? statSync(file);
    if (!stats.isDirectory()) return `${stats.ino},${stats.size},${stats.mtimeMs},${stats.ctimeMs}`;
    return shortHash([stats.ino, ...namesIn(file)].join("/"));
  } catch {
    return "unreadable";
  }
}

export function namesIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => !isJunk(name))
    .sort();
}

export function areUnchanged(inputs: Inputs): boolean {
  return Object.entries(inputs).every(([file, stamp]) => stampOf(file) === stamp);
}
