import { defineConfig } from "@playwright/test";
import { findBrowser } from "./scripts/find-browser.cjs";

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/support/global-setup.ts",
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  use: { launchOptions: { executablePath: findBrowser() } },
});
