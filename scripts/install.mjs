// Has pnpm install the workspace, unless nothing has changed: npx alone takes seconds to start pnpm.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

const STAMP = "node_modules/.installed-from";

function fingerprint() {
  const manifests = [".", ...readdirSync(".").sort()].map((folder) => `${folder}/package.json`);
  const hash = createHash("sha256");
  for (const file of ["pnpm-lock.yaml", "pnpm-workspace.yaml", ...manifests].filter(existsSync)) {
    hash.update(file).update(readFileSync(file));
  }
  return hash.digest("hex");
}

if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== fingerprint()) {
  const { status } = spawnSync("npx -y pnpm@12.30.1 install", { shell: true, stdio: "inherit" });
  if (status === 0) writeFileSync(STAMP, fingerprint());
  else process.exitCode = 1;
}
