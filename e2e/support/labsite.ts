import { execFile, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { cp, mkdtemp, readdir } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";

export const ROOT = path.resolve(__dirname, "../..");
export const SAMPLE = path.join(ROOT, "content");
export const BIN = path.join(ROOT, "cli/bin/labsite.cjs");

/** A new empty folder, which goes when the test run ends. */
export const scratch = () => mkdtemp(path.join(process.env.E2E_SCRATCH ?? tmpdir(), "labsite-"));

export async function copyOfSample() {
  const content = path.join(await scratch(), "content");
  await cp(SAMPLE, content, { recursive: true });
  return content;
}

/** Runs the built command to its end. */
export function labsite(args: string[], { cwd = ROOT, env = {} } = {}) {
  return new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    execFile(
      process.execPath,
      [BIN, ...args],
      { cwd, env: { ...process.env, ...env } },
      (error, stdout, stderr) => resolve({ code: error ? Number(error.code ?? 1) : 0, stdout, stderr }),
    );
  });
}

/** A bonus token of the sample's course, in the ledger of that data folder. */
export async function issueToken(data: string) {
  const { stdout } = await labsite([
    "bonus",
    "issue",
    "--course",
    "VIHIAC07",
    "--count",
    "1",
    "--data",
    data,
  ]);
  return /token=([\w-]+)/.exec(stdout)[1];
}

/**
 * A data folder with no release and no ledger. It gets the shared site's cache and compressed copies of
 * the builds, which would cost every site and command seconds to make again.
 */
export async function warmDataFolder(folder?: string) {
  const data = folder ?? (await scratch());
  const shared = process.env.E2E_DATA;
  if (!shared) return data;
  const reusable = (file) => /^[^.]+$|^\w.*\.(br|gzip)$/.test(path.basename(file));
  await cp(path.join(shared, "cache"), path.join(data, "cache"), { recursive: true });
  for (const section of await readdir(path.join(shared, "mirror"))) {
    const builds = path.join("mirror", section, "builds");
    await cp(path.join(shared, builds), path.join(data, builds), { recursive: true, filter: reusable });
  }
  return data;
}

/** Runs `labsite start` on a free port. `url` has the base path and no trailing slash. */
export async function startSite({
  content = SAMPLE,
  data = "",
  args = [] as string[],
  env = {},
  command = "start",
  cwd = ROOT,
} = {}) {
  data ||= await warmDataFolder();
  const child = spawn(
    process.execPath,
    [BIN, command, "--port", "0", "--content", content, "--data", data, ...args],
    { cwd, env: { ...process.env, ...env } },
  );
  return { ...(await siteOf(child)), data };
}

/** Waits until a started command has printed its URLs. */
export async function siteOf(child: ChildProcess) {
  const exited = once(child, "exit");
  let log = "";
  const url = await new Promise<string>((resolve, reject) => {
    const collect = (chunk) => {
      log += chunk;
      const printed = /^ {2}[^:\n]+:\s+(http\S+?)(?<!\/en|\/hu)\/$/m.exec(log);
      if (printed) resolve(printed[1]);
    };
    child.stdout.on("data", collect);
    child.stderr.on("data", collect);
    void exited.then(() => reject(new Error(`labsite start ended:\n${log}`)));
  });
  return {
    url,
    pid: child.pid,
    log: () => log,
    async stop(signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      await exited;
    },
  };
}
