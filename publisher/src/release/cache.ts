import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { writeAtomically } from "@labsite/renderer";
import { shortHash } from "@labsite/shared/build/short-hash";
import { stampOf } from "../read/inputs";
import { readJson } from "../store/read-json";

/** Another command may be about to use a file that it has just added. */
const GRACE_MS = 10 * 60 * 1000;

/** Another version of the command may make something else of the same content. */
const MAKER = stampOf(__filename);

interface Result {
  /** The cache's files that it needs. */
  files: string[];
}

/** Results of earlier runs, and their documents and images under the names that a store gives them. */
export class Cache {
  private readonly folder: string;

  constructor(dataFolder: string) {
    this.folder = path.join(dataFolder, "cache");
  }

  addFile(content: string | Uint8Array, extension: string): string {
    const name = `${shortHash(content)}.${extension}`;
    writeAtomically(this.pathOf(name), content);
    return name;
  }

  pathOf(name: string): string {
    return path.join(this.folder, "files", name);
  }

  get<Value extends Result>(key: string): Value | null {
    const entry = readJson<{ maker: string; value: Value }>(this.resultPath(key));
    return entry?.maker === MAKER && entry.value.files.every((name) => existsSync(this.pathOf(name)))
      ? entry.value
      : null;
  }

  set<Value extends Result>(key: string, value: Value): Value {
    writeAtomically(this.resultPath(key), JSON.stringify({ maker: MAKER, value }));
    return value;
  }

  /** Removes the files that are not in use, and with them the results that need them. */
  prune(inUse: Set<string>): void {
    for (const name of this.oldNamesIn("files"))
      if (!inUse.has(name)) rmSync(this.pathOf(name), { force: true });
    for (const key of this.oldNamesIn("results"))
      if (!this.get(key)) rmSync(this.resultPath(key), { force: true });
  }

  private resultPath(key: string): string {
    return path.join(this.folder, "results", key);
  }

  private oldNamesIn(subfolder: string): string[] {
    const folder = path.join(this.folder, subfolder);
    return (existsSync(folder) ? readdirSync(folder) : []).filter((name) => {
      const stats = statSync(path.join(folder, name), { throwIfNoEntry: false });
      return stats && Date.now() - stats.mtimeMs > GRACE_MS;
    });
  }
}
