import { defineConfig } from "@playwright/test";

// Playwright only runs these tests. It cannot drive a distribution's Firefox or WebKit.
export default defineConfig({
  globalSetup: "../../e2e/support/global-setup.ts",
  outputDir: "../../test-results/browsers",
  reporter: "list",
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 20_000 },
});
