const { existsSync } = require("node:fs");
const path = require("node:path");

// The headless shell opens a page in half the time, having no window to draw.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/** `CHROME_PATH`, else the machine's Chromium or Chrome, else Playwright's own; or undefined. */
exports.findBrowser = function findBrowser() {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const playwrights = require("@playwright/test").chromium.executablePath();
  return process.env.CHROME_PATH ?? [...onPath, ...USUAL_PLACES, playwrights].find(existsSync);
};
