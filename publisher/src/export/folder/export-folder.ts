import {
  createReadStream,
  createWriteStream,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
  type Stats,
} from "node:fs";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { UserError } from "@labsite/renderer";
import { withLock } from "../../store/with-lock";
import { applyChanges, type Changes, type WantedFile } from "./apply-changes";
import { fingerprintOf } from "./fingerprint";
import { OWN_FOLDER } from "./record";

const STAGING = "staging-";

/** The folder that an export writes. New files wait aside, so the site in it is untouched until `commit`. */
export class ExportFolder {
  private readonly wanted = new Map<string, WantedFile>();

  private constructor(
    private readonly root: string,
    private readonly staging: string,
  ) {}

  /** `root` is a real path. Takes the folder over from any earlier export, killed or still running. */
  static async open(root: string): Promise<ExportFolder> {
    const own = path.join(root, OWN_FOLDER);
    return withLock(own, () => {
      for (const name of readdirSync(own).filter((name) => name.startsWith(STAGING)))
        rmSync(path.join(own, name), { recursive: true, force: true, maxRetries: 5 });
      return new ExportFolder(root, mkdtempSync(path.join(own, STAGING)));
    }).catch((error: Error) => {
      throw new UserError(
        `${root} cannot be written: ${error.message}.`,
        "Name a folder that you may write.",
      );
    });
  }

  has(file: string): boolean {
    return this.wanted.has(file);
  }

  write(file: string, content: string | Uint8Array): void {
    const bytes = Buffer.from(content);
    if (this.statsOf(file)?.size === bytes.length && bytes.equals(readFileSync(path.join(this.root, file))))
      return this.want(file);
    const staged = this.nextStaged();
    writeFileSync(staged, bytes);
    this.want(file, staged);
  }

  /** Streams the file, unless the copy here has its size and time. */
  async copy(file: string, source: string): Promise<void> {
    const { size, mtimeMs } = statSync(source);
    const present = this.statsOf(file);
    if (present?.size === size && Math.abs(present.mtimeMs - mtimeMs) < 1) return this.want(file);
    const staged = this.nextStaged();
    await pipeline(createReadStream(source), createWriteStream(staged));
    utimesSync(staged, new Date(), mtimeMs / 1000);
    this.want(file, staged);
  }

  /** An `optional` file gives way to somebody else's; for any other, that is an error. */
  commit(optional: string[] = []): Promise<Changes> {
    return withLock(path.dirname(this.staging), () => {
      this.refuseIfTakenOver();
      return applyChanges(this.root, this.wanted, optional);
    });
  }

  discard(): void {
    rmSync(this.staging, { recursive: true, force: true });
  }

  private want(file: string, staged?: string): void {
    this.wanted.set(file, { staged, fingerprint: fingerprintOf(staged ?? path.join(this.root, file)) });
  }

  private statsOf(file: string): Stats | null {
    const target = path.join(this.root, file);
    const stats = existsSync(target) ? statSync(target) : null;
    return stats?.isFile() ? stats : null;
  }

  private nextStaged(): string {
    this.refuseIfTakenOver();
    return path.join(this.staging, crypto.randomUUID());
  }

  private refuseIfTakenOver(): void {
    if (!existsSync(this.staging))
      throw new UserError(`Another export has begun to write ${this.root}.`, "Let that one finish.");
  }
}
