import { randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { UNFINISHED } from "@labsite/renderer";
import { shortHash } from "@labsite/shared/build/short-hash";

/** Far longer than any write. It frees the lock of a process that died on another machine. */
const ABANDONED_AFTER_MS = 120_000;
const LOCK = /^\.lock-(\w+)-(\d+)-/;
const MACHINE = shortHash(hostname());

/**
 * Runs the work as the folder's only writer. Each contender announces itself in a file of its own
 * and goes on only if it then sees no other, so a dead one's file can be removed with no race.
 */
export async function withLock<Result>(folder: string, work: () => Result): Promise<Result> {
  const own = `.lock-${MACHINE}-${process.pid}-${randomUUID()}`;
  mkdirSync(folder, { recursive: true });
  for (;;) {
    try {
      writeFileSync(path.join(folder, own), "");
      const others = readdirSync(folder).filter((name) => LOCK.test(name) && name !== own);
      const held = others.filter((name) => isHeld(folder, name));
      if (held.length === 0) {
        // Only a killed writer leaves its lock behind.
        if (others.length > 0) removeUnfinished(folder);
        for (const name of others) rmSync(path.join(folder, name), { force: true });
        return work();
      }
    } finally {
      rmSync(path.join(folder, own), { force: true });
    }
    await sleep(20 + Math.random() * 80);
  }
}

/** With no other writer at work, these are what a killed one left. */
function removeUnfinished(folder: string): void {
  for (const file of readdirSync(folder, { recursive: true, encoding: "utf8" }))
    if (path.basename(file).startsWith(UNFINISHED)) rmSync(path.join(folder, file), { force: true });
}

function isHeld(folder: string, name: string): boolean {
  const [, machine, pid] = LOCK.exec(name) ?? [];
  const stats = statSync(path.join(folder, name), { throwIfNoEntry: false });
  // A file that has just gone may be back at once, and must not be removed then.
  if (!stats) return true;
  if (Date.now() - stats.mtimeMs > ABANDONED_AFTER_MS) return false;
  return machine !== MACHINE || isRunning(Number(pid));
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
