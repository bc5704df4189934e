import { existsSync, readdirSync, readFileSync, rmSync, statSync, utimesSync } from "node:fs";
import path from "node:path";
import { writeAtomically } from "@labsite/renderer";
import { shortHash } from "@labsite/shared/build/short-hash";
import { stampOf } from "../read/inputs";
import { readJson } from "../store/read-json";

/** Another command may be about to use a file that it has just added or checked. */
const GRACE_MS = 10 * 60 * 1000;

/** Another version of the command, or of Node, may make something else of the same content. */
const MAKER = `${stampOf(path.join(__dirname, "labsite.cjs"))} ${process.version}`;
const ANY_MAKER = "any";

interface Result {
  /** The cache's files that it needs. */
  files: string[];
}

/**
 * Results of earlier runs, and their documents and images under the names that a store gives them.
 * A file is checked against its hash on first use, so what is damaged is made again.
 */
export class Cache {
  private readonly folder: string;
  private readonly intact = new Set<string>();
  private readonly held = new Map<string, Result>();
  private readonly unsaved = new Set<string>();

  /** With `lazy`, held results are written only by {@link flush}. */
  constructor(
    dataFolder: string,
    private readonly options: { lazy?: boolean } = {},
  ) {
    this.folder = path.join(dataFolder, "cache");
  }

  addFile(content: string | Uint8Array, extension: string): string {
    const bytes = typeof content === "string" ? Buffer.from(content) : content;
    const name = `${shortHash(bytes)}.${extension}`;
    if (!this.has(name)) writeAtomically(this.pathOf(name), bytes);
    this.intact.add(name);
    return name;
  }

  has(name: string): boolean {
    if (this.intact.has(name)) return true;
    const file = this.pathOf(name);
    try {
      if (!existsSync(file) || shortHash(readFileSync(file)) !== path.parse(name).name) return false;
      utimesSync(file, new Date(), new Date());
    } catch {
      return false;
    }
    this.intact.add(name);
    return true;
  }

  pathOf(name: string): string {
    return path.join(this.folder, "files", name);
  }

  get<Value extends Result>(key: string): Value | null {
    const value = this.held.get(key) ?? this.load(key);
    return value?.files.every((name) => this.has(name)) ? (value as Value) : null;
  }

  /** A `lasting` result outlives this version of the command, so its key must name what made it. */
  set<Value extends Result>(key: string, value: Value, { lasting = false } = {}): Value {
    writeAtomically(this.resultPath(key), JSON.stringify({ maker: lasting ? ANY_MAKER : MAKER, value }));
    return value;
  }

  /** Like {@link set}, for a large result that every publish needs: it also stays in memory. */
  hold<Value extends Result>(key: string, value: Value, { changed = true } = {}): Value {
    this.held.set(key, value);
    if (changed) this.unsaved.add(key);
    if (!this.options.lazy) this.flush();
    return value;
  }

  flush(): void {
    for (const [key, value] of this.held) if (this.unsaved.delete(key)) this.set(key, value);
  }

  /** Has every file checked again on its next use. */
  distrust(): void {
    this.intact.clear();
  }

  /** Removes the files that are not in use, and with them the results that need them. */
  prune(inUse: Set<string>): void {
    const unused = this.namesIn("files").filter((name) => !inUse.has(name) && isOld(this.pathOf(name)));
    for (const name of unused) {
      this.intact.delete(name);
      rmSync(this.pathOf(name), { force: true });
    }
    if (unused.length === 0) return;
    const left = new Set(this.namesIn("files"));
    for (const key of this.namesIn("results"))
      if (
        !this.held.has(key) &&
        isOld(this.resultPath(key)) &&
        !this.load(key)?.files.every((name) => left.has(name))
      )
        rmSync(this.resultPath(key), { force: true });
  }

  private load(key: string): Result | null {
    const entry = readJson<{ maker: string; value: Result }>(this.resultPath(key));
    return entry && [MAKER, ANY_MAKER].includes(entry.maker) ? entry.value : null;
  }

  private resultPath(key: string): string {
    return path.join(this.folder, "results", key);
  }

  private namesIn(subfolder: string): string[] {
    const folder = path.join(this.folder, subfolder);
    return existsSync(folder) ? readdirSync(folder) : [];
  }
}

function isOld(file: string): boolean {
  return Date.now() - (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Infinity) > GRACE_MS;
}
