const parent = process.ppid;

/** npm ran this very command, in the foreground, as `npx labsite` or as a script. */
const RUN_BY_NPM = /^(node \S+)?['"]?labsite\b[^&]*$/;

/** npm passes a SIGTERM only to the shell between it and this process, which ends and tells nobody. */
export function whenNpmEnds(stop: () => void): void {
  if (!RUN_BY_NPM.test(process.env.npm_lifecycle_script ?? "")) return;
  const timer = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(timer);
    stop();
  }, 250).unref();
}
