// Builds, runs the Jest and the Playwright tests, and ends with the count of both.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

const reports = mkdtempSync(path.join(tmpdir(), "labsite-reports-"));
const report = path.join(reports, "report.json");
const total = { passed: 0, failed: 0 };

/** A step that fails with no failed test to show for it counts as one failure. */
async function step(command, count) {
  const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_NAME: report };
  const [status] = await once(spawn(command, { shell: true, stdio: "inherit", env }), "exit");
  const hasReport = count && existsSync(report);
  const { passed, failed } = hasReport
    ? count(JSON.parse(readFileSync(report, "utf8")))
    : { passed: 0, failed: 0 };
  if (hasReport) rmSync(report);
  total.passed += passed;
  total.failed += status === 0 ? failed : Math.max(failed, 1);
  return status === 0;
}

// On a new machine the browser downloads while the build and Jest run.
const browser = step("node scripts/ensure-browser.mjs");
const built = await step("node scripts/build.mjs");
if (built) {
  await step(`jest --json --outputFile "${report}"`, (jest) => ({
    passed: jest.numPassedTests,
    failed: jest.numFailedTests,
  }));
}
if ((await browser) && built) {
  await step("playwright test --reporter list,json", ({ stats }) => ({
    passed: stats.expected,
    failed: stats.unexpected + stats.flaky,
  }));
}

rmSync(reports, { recursive: true });
console.log(`${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed > 0 ? 1 : 0;
