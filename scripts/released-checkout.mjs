// The last released commit, built, for the tests and benchmarks that compare today's code with it.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, renameSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const RELEASED_COMMIT = "e1e043f";

const root = fileURLToPath(new URL("..", import.meta.url));

function extractTo(folder) {
  let archive;
  try {
    archive = execFileSync("git", ["archive", RELEASED_COMMIT], { cwd: root, maxBuffer: Infinity });
  } catch {
    throw new Error(`Commit ${RELEASED_COMMIT} is not in this clone. Run "git fetch --unshallow".`);
  }
  // The folder gets its name last, so an interrupted run leaves no half of a checkout there.
  mkdirSync(path.dirname(folder), { recursive: true });
  const partial = mkdtempSync(`${folder}.partial-`);
  execFileSync("tar", ["-x"], { cwd: partial, input: archive });
  renameSync(partial, folder);
}

/**
 * Returns the folder of the released commit, installed and built. It is kept between runs, in
 * `LABSITE_RELEASED` or else in the system's temporary folder. Callers must not change it.
 */
export function releasedCheckout() {
  const folder = path.resolve(
    process.env.LABSITE_RELEASED ?? path.join(tmpdir(), `released-${RELEASED_COMMIT}`),
  );
  if (!existsSync(path.join(folder, "package.json"))) extractTo(folder);
  // That commit's own scripts, which do nothing when their work is already done.
  for (const script of ["scripts/install.mjs", "scripts/build.mjs"]) {
    execFileSync(process.execPath, [script], { cwd: folder, stdio: ["ignore", 2, 2] });
  }
  return folder;
}
