// Installs the workspace and builds it, for `npm pack`, an install from a git URL, and `npm install`.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

const { npm_config_user_agent: agent = "", npm_lifecycle_event: event } = process.env;
// pnpm runs "prepare" after each of its own installs, the one below included.
const afterPnpmInstall = event === "prepare" && agent.startsWith("pnpm/");
// An installed package that is packed again has its builds, and no workspace.
const inCheckout = existsSync("pnpm-workspace.yaml");

if (inCheckout && !afterPnpmInstall) {
  // Standard output is left to `npm pack`, whose callers read the file's name from it.
  const { status } = spawnSync("npm run --silent prestart", { shell: true, stdio: ["ignore", 2, 2] });
  process.exitCode = status ?? 1;
}
