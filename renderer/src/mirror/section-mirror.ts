import { setMaxListeners } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { BUILD_RECORD, type Build } from "@labsite/shared";
import { shortHash } from "@labsite/shared/build/short-hash";
import { CURRENT_RECORD, type Release } from "@labsite/shell";
import { LRUCache } from "lru-cache";
import { inInstalledShell } from "../contract-1/in-installed-shell";
import { fileFaultOf } from "../errors/file-fault";
import { writeAtomically } from "../files/write-atomically";
import { MAX_RECORD_BYTES, parseRelease } from "./parse-release";
import { readSource } from "./read-source";
import { parseStorePath } from "./store-paths";

const MAX_FILE_BYTES = 128 * 2 ** 20;
const MAX_RELEASE_BYTES = 2 * 2 ** 30;
const PARALLEL_COPIES = 8;
const MAX_WANTED_FILES = 64;
const MISS_MEMORY_MS = 1000;

/** One section's folder in the mirror. Nothing enters it that does not match its hash. */
export class SectionMirror {
  readonly #wanted = new Map<string, Promise<boolean>>();
  readonly #misses = new LRUCache<string, true>({ max: 1000, ttl: MISS_MEMORY_MS });
  readonly #buildFiles = new LRUCache<string, Build["files"]>({ max: 10 });
  /** Files of the last good release that have not been checked since the restart. */
  #unchecked = new Set<string>();
  #repairing: Promise<unknown> | undefined;
  #offer: { bytes: Buffer; release: Release } | undefined;

  constructor(
    readonly name: string,
    readonly folder: string,
    public source: URL,
    private readonly stop: AbortSignal,
  ) {
    // Each file on its way listens.
    setMaxListeners(0, stop);
  }

  /** The source's current release: the same object for as long as its record is the same. */
  async readOffer(): Promise<Release> {
    const bytes = await readSource(this.source, CURRENT_RECORD, MAX_RECORD_BYTES, this.stop);
    if (!this.#offer?.bytes.equals(bytes)) this.#offer = { bytes, release: await this.#parse(bytes) };
    return this.#offer.release;
  }

  /**
   * The release that was live when the server last ran, if its build and index are here or can be fetched.
   * The rest grows with the site, and is left to `repair`.
   */
  async lastGood(): Promise<Release | undefined> {
    try {
      const release = await this.#parse(await readFile(path.join(this.folder, CURRENT_RECORD)));
      const isContent = (file: string): boolean =>
        file.startsWith("files/") && file !== `files/${release.index}`;
      const files = Object.keys(release.files);
      await this.#hashesOf(release.build);
      await this.#obtainAll(files.filter((file) => !isContent(file)));
      this.#unchecked = new Set(files.filter(isContent));
      return release;
    } catch {
      return undefined;
    }
  }

  /** Brings in the release's files, but for those of `checked`, which are known to be here. */
  async copy(release: Release, checked?: Release): Promise<void> {
    await this.#hashesOf(release.build);
    await this.#obtainAll(
      Object.keys(release.files).filter((file) => !checked?.files[file] || this.#unchecked.has(file)),
    );
  }

  /** Checks what `lastGood` left, and fetches what is damaged. What fails waits for the next call. False with nothing to do. */
  async repair(): Promise<boolean> {
    if (this.#unchecked.size === 0) return false;
    const checkInTurn = async (files: Iterable<string>): Promise<void> => {
      for (const file of files) if (!this.stop.aborted) await this.#obtain(file).catch(() => undefined);
    };
    await (this.#repairing ??= checkInTurn(this.#unchecked).finally(() => (this.#repairing = undefined)));
    return true;
  }

  async #obtainAll(files: string[]): Promise<void> {
    let bytes = 0;
    let failure: Error | undefined;
    const copyInTurn = async (): Promise<void> => {
      for (let file; !failure && (file = files.pop());) {
        const { length } = await this.#obtain(file);
        bytes += length;
        if (bytes > MAX_RELEASE_BYTES) throw new Error(`it is larger than ${MAX_RELEASE_BYTES / 2 ** 30} GB`);
      }
    };
    await Promise.all(
      Array.from({ length: PARALLEL_COPIES }, () =>
        copyInTurn().catch((error: Error) => (failure ??= error)),
      ),
    );
    if (failure) throw failure;
  }

  recordLive(release: Release): void {
    for (const file of this.#unchecked) if (!release.files[file]) this.#unchecked.delete(file);
    const record = JSON.stringify(release);
    this.#write(`releases/${release.id}.json`, record);
    this.#write(CURRENT_RECORD, record);
  }

  /** Fetches a file that a visitor asks for and this replica lacks. `busy`: too many are on their way. */
  async want(file: string): Promise<boolean | "busy"> {
    if (this.#unchecked.has(file)) return this.#fetchWanted(file);
    if (existsSync(path.join(this.folder, file))) return true;
    if (this.#misses.has(file)) return false;
    if (!this.#wanted.has(file) && this.#wanted.size >= MAX_WANTED_FILES) return "busy";
    const fetching =
      this.#wanted.get(file) ?? this.#fetchWanted(file).finally(() => this.#wanted.delete(file));
    this.#wanted.set(file, fetching);
    return fetching;
  }

  #parse(record: Buffer): Promise<Release> {
    return inInstalledShell(parseRelease(record, this.name), {
      read: (file) => this.#obtain(file),
      write: (file, content) => this.#write(file, content),
    });
  }

  async #fetchWanted(file: string): Promise<boolean> {
    try {
      await this.#obtain(file);
      return true;
    } catch {
      this.#misses.set(file, true);
      return false;
    }
  }

  async #hashesOf(build: string): Promise<Build["files"]> {
    const known = this.#buildFiles.get(build);
    if (known) return known;
    const { files } = JSON.parse(String(await this.#obtain(`builds/${build}/${BUILD_RECORD}`))) as Build;
    this.#buildFiles.set(build, files);
    return files;
  }

  /** The hash comes from the path, never from `section.json`, so a bad record cannot spoil a good build. */
  async #hashOf(file: string): Promise<string | undefined> {
    const place = parseStorePath(file);
    if (!place || "hash" in place) return place?.hash;
    return place.inside === BUILD_RECORD ? place.build : (await this.#hashesOf(place.build))[place.inside];
  }

  async #obtain(file: string): Promise<Buffer> {
    const hash = await this.#hashOf(file);
    if (!hash) throw new Error(`${file} is not part of its build`);
    const present = await readFile(path.join(this.folder, file)).catch(() => null);
    const bytes = present && shortHash(present) === hash ? present : await this.#fetch(file, hash);
    this.#unchecked.delete(file);
    return bytes;
  }

  async #fetch(file: string, hash: string): Promise<Buffer> {
    const fetched = await readSource(this.source, file, MAX_FILE_BYTES, this.stop);
    if (shortHash(fetched) !== hash) throw new Error(`${file} does not match its hash`);
    this.#write(file, fetched);
    return fetched;
  }

  /** Its failure leaves the path out, since `/healthz` shows the cause to anyone. */
  #write(file: string, content: Uint8Array | string): void {
    try {
      writeAtomically(path.join(this.folder, file), content);
    } catch (error) {
      const cause = fileFaultOf(error)?.cause ?? (error as NodeJS.ErrnoException).code;
      throw new Error(`the mirror cannot be written: ${cause}`, { cause: error });
    }
  }
}
