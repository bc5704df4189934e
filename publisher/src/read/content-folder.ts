import { existsSync, realpathSync, statSync, type Stats } from "node:fs";
import path from "node:path";
import { isInside } from "@labsite/renderer";
import type { Report } from "labsite/content";
import { namesIn, stampOf, type Inputs } from "./inputs";

export interface Entry {
  /** From the folder's root, with `/` and composed accents. */
  file: string;
  /** Where it is on disk, with no symlink left. */
  realPath: string;
  stats: Stats;
}

/** The one way to a lab's files. It hides junk, never leaves its root, and notes what it looked at. */
export class ContentFolder {
  readonly inputs: Inputs = {};
  private readonly listings = new Map<string, Map<string, string>>();
  private readonly root: Entry | null;

  constructor(
    root: string,
    private readonly report: Report,
  ) {
    this.inputs[root] = stampOf(root);
    this.root = existsSync(root)
      ? { file: "", realPath: realpathSync.native(root), stats: statSync(root) }
      : null;
  }

  /** Accents match in either form; letter case need not, since it would not on a Mac or on Windows. */
  find(file: string, { exactCase = false } = {}): Entry | null {
    let entry = this.root;
    for (const name of path.posix.normalize(file.normalize()).split("/")) {
      if (!entry || name === "" || name === ".") continue;
      const listing = this.listingOf(entry);
      const found = listing.get(name) ?? (exactCase ? undefined : listing.get(anyCase(name)));
      entry = found === undefined ? null : this.child(entry, found);
    }
    return entry;
  }

  namesIn(folder: string): string[] {
    const entry = this.find(folder);
    return entry ? [...this.listingOf(entry).keys()].filter((name) => !name.startsWith("/")) : [];
  }

  /** Every file in a folder and below it, by its path from that folder. */
  filesUnder(folder: string, visited = new Set<string>()): string[] {
    const entry = this.find(folder);
    if (!entry || visited.has(entry.realPath)) return [];
    visited.add(entry.realPath);
    return this.namesIn(folder).flatMap((name) => {
      const child = path.posix.join(folder, name);
      if (this.find(child)?.stats.isFile()) return name;
      return this.filesUnder(child, visited).map((file) => `${name}/${file}`);
    });
  }

  /** The names on disk, by their composed form and by {@link anyCase}. */
  private listingOf({ realPath, stats }: Entry): Map<string, string> {
    let listing = this.listings.get(realPath);
    if (listing) return listing;
    this.listings.set(realPath, (listing = new Map<string, string>()));
    for (const name of stats.isDirectory() ? namesIn(realPath) : [])
      listing.set(name.normalize(), name).set(anyCase(name.normalize()), name);
    return listing;
  }

  private child(parent: Entry, name: string): Entry | null {
    const file = path.posix.join(parent.file, name.normalize());
    const onDisk = path.join(parent.realPath, name);
    this.inputs[onDisk] ??= stampOf(onDisk);
    const realPath = existsSync(onDisk) ? realpathSync.native(onDisk) : null;
    if (realPath && this.root && isInside(this.root.realPath, realPath))
      return { file, realPath, stats: statSync(realPath) };
    this.report.error(
      { file, line: 1 },
      realPath ? "This symlink leads outside the content folder" : "This symlink leads nowhere",
      "Put a copy of the file in its place, or delete it.",
    );
    return null;
  }
}

/** A key that no file can have as its name. */
function anyCase(name: string): string {
  return `/${name.toLowerCase()}`;
}
