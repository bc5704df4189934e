import { defineConfig } from "@playwright/test";
import { findBrowser } from "../../scripts/find-browser.cjs";

export default defineConfig({
  globalSetup: "./make-old-lab.ts",
  outputDir: "../../test-results/released",
  reporter: "list",
  workers: 1,
  timeout: 600_000,
  use: { actionTimeout: 30_000, launchOptions: { executablePath: findBrowser() } },
});
