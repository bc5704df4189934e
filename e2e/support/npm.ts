import { execFile, spawn } from "node:child_process";
import { cp, readdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { promisify } from "node:util";
import { ROOT, scratch, siteOf } from "./labsite";

/** A user's shell: without what npm and pnpm have set for this test run, or the checkout's tools. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(NODE_PATH$|FORCE_COLOR$|npm_(?!config_(registry|cache|.*proxy|.*config)$))/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(path.delimiter)
    .filter((folder) => !folder.includes("node_modules"))
    .join(path.delimiter),
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
  // npx must never fetch the stranger's package of the same name.
  npm_config_yes: "false",
};

/** Runs a program to its end, and rejects with all its output when it fails. */
export const run = (cwd: string, program: string, ...args: string[]) =>
  promisify(execFile)(program, args, { cwd, env }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });

/** Starts a command that serves the site, on a free port. */
export const serve = (cwd: string, program: string, ...args: string[]) =>
  siteOf(spawn(program, [...args, "--port", "0"], { cwd, env }));

/** Packs the checkout with the builds that it has, and touches nothing in it. */
export async function pack() {
  const folder = await scratch();
  await run(ROOT, "npm", "pack", "--ignore-scripts", "--pack-destination", folder);
  const [filename] = await readdir(folder);
  return { tarball: path.join(folder, filename) };
}

/** A new folder with labsite installed in it. */
export async function install(spec: string) {
  const folder = await scratch();
  await writeFile(path.join(folder, "package.json"), "{}");
  await run(folder, "npm", "install", "--allow-git=all", spec);
  return folder;
}

/** What a fresh clone would have, if the working tree were committed. */
export async function copyOfCheckout() {
  const folder = await scratch();
  const MADE = /^(\.git|\.labsite|node_modules|dist|test-results)$/;
  await cp(ROOT, folder, {
    recursive: true,
    filter: (file) => file === ROOT || !MADE.test(path.basename(file)),
  });
  return folder;
}
