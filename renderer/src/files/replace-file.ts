import { renameSync } from "node:fs";

/** What Windows answers while a program has either file open: a reader, a virus scanner or a sync client. */
const IN_USE = ["EPERM", "EACCES", "EBUSY"];
const PAUSES_MS = [5, 20, 50, 100, 200, 400, 800, 1600];

/** Renames a file over another. On Windows it waits about three seconds for a file that is in use. */
export function replaceFile(from: string, to: string, pauses = PAUSES_MS): void {
  try {
    // eslint-disable-next-line no-restricted-syntax -- the one call that the others go through
    renameSync(from, to);
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    if (process.platform !== "win32" || !IN_USE.includes(code)) throw error;
    if (pauses.length === 0) throw Object.assign(error as Error, { code: "EBUSY", path: to });
    // The only way to sleep in synchronous code.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pauses[0]);
    replaceFile(from, to, pauses.slice(1));
  }
}
