// Installs a browser for the tests, when the machine has none.
import { spawnSync } from "node:child_process";
import { findBrowser } from "./find-browser.cjs";

const run = (command) => spawnSync(command, { shell: true, stdio: "inherit" }).status === 0;

// Debian's package comes first where it can be had: closed networks often mirror it, and never Playwright's.
if (!findBrowser() && process.getuid?.() === 0) {
  run(
    "apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium-headless-shell fonts-liberation",
  );
}
if (!findBrowser()) run("playwright install --no-shell chromium");
if (!findBrowser()) {
  console.error("No browser could be installed. Install Chromium or Chrome, or set CHROME_PATH to one.");
  process.exit(1);
}
