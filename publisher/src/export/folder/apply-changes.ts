import { existsSync, lstatSync, mkdirSync, readdirSync, rmdirSync, rmSync } from "node:fs";
import path from "node:path";
import { replaceFile, UserError } from "@labsite/renderer";
import type { Progress } from "../../progress";
import { foldersAbove, obstacleTo } from "./obstacle";
import { ownFilesIn, stampOf, writeRecord, type OwnFiles } from "./record";

const NAMES_SHOWN = 10;

export interface WantedFile {
  fingerprint: string;
  /** Where its new version waits. None when the folder has it already. */
  staged?: string;
}

export interface Changes {
  written: number;
  unchanged: number;
  removed: number;
  /** The optional files that somebody else's stand in for. */
  yielded: string[];
}

function refuseClashes(wanted: Map<string, WantedFile>): void {
  for (const file of wanted.keys()) {
    const clash = foldersAbove(file).find((folder) => wanted.has(folder));
    if (clash)
      throw new UserError(
        `Nothing was exported: /${clash} would be a file, and also the folder of /${file}.`,
        "Give one of them another path.",
      );
  }
}

function refuseObstacles(root: string, obstacles: string[]): void {
  if (obstacles.length === 0) return;
  const more = obstacles.length > NAMES_SHOWN ? [`and ${obstacles.length - NAMES_SHOWN} more`] : [];
  const heading = `Nothing was exported: these files in ${root} are in the way, and no export left them so:`;
  throw new UserError(
    [heading, ...obstacles.slice(0, NAMES_SHOWN), ...more].join("\n  "),
    "Move or delete them, or export to another folder.",
  );
}

function remove(root: string, file: string): void {
  rmSync(path.join(root, file));
  for (const name of foldersAbove(file).reverse()) {
    const folder = path.join(root, name);
    if (readdirSync(folder).length > 0) return;
    rmdirSync(folder);
  }
}

/** Makes the folder hold the wanted files, or changes nothing. */
export function applyChanges(
  root: string,
  files: Map<string, WantedFile>,
  optional: string[],
  progress?: Progress,
): Changes {
  const own = ownFilesIn(root);
  const yielded = optional.filter((file) => files.has(file) && obstacleTo(file, root, own));
  const wanted = new Map([...files].filter(([file]) => !yielded.includes(file)));
  refuseClashes(wanted);
  refuseObstacles(root, [
    ...new Set([...wanted.keys()].flatMap((file) => obstacleTo(file, root, own) ?? [])),
  ]);

  const next: OwnFiles = new Map();
  const arriving: [file: string, staged: string, fingerprint: string][] = [];
  for (const [file, { fingerprint, staged }] of wanted) {
    next.set(file, (!staged && own.get(file)) || [file, fingerprint]);
    if (staged) arriving.push([file, staged, fingerprint]);
  }
  const stale = [...own.keys()].filter((file) => !wanted.has(file));
  // Wherever this process is killed from here on, the record knows both versions of each file.
  if (arriving.length > 0) writeRecord(root, own, next);
  for (const file of stale) remove(root, file);
  // Pages go live last, so that none comes before what it needs.
  arriving.sort(([a], [b]) => Number(a.endsWith(".html")) - Number(b.endsWith(".html")));
  for (const [done, [file, staged, fingerprint]] of arriving.entries()) {
    const target = path.join(root, file);
    // Only a folder with no file left in it can be here.
    if (!own.has(file) && existsSync(target)) rmSync(target, { recursive: true });
    mkdirSync(path.dirname(target), { recursive: true });
    replaceFile(staged, target);
    next.set(file, [file, fingerprint, stampOf(lstatSync(target))]);
    progress?.({ task: "Moving files into place", done, total: arriving.length });
  }
  writeRecord(root, next);
  const written = arriving.length;
  return { written, unchanged: wanted.size - written, removed: stale.length, yielded };
}
