// Builds, runs the Jest and the Playwright tests, and ends with the count of both.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

const reports = mkdtempSync(path.join(tmpdir(), "labsite-reports-"));
const report = path.join(reports, "report.json");
const total = { passed: 0, failed: 0 };

/** A step that fails with no failed test to show for it counts as one failure. */
function step(command, count) {
  const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_NAME: report };
  const { status } = spawnSync(command, { shell: true, stdio: "inherit", env });
  const { passed, failed } = existsSync(report)
    ? count(JSON.parse(readFileSync(report, "utf8")))
    : { passed: 0, failed: 0 };
  rmSync(report, { force: true });
  total.passed += passed;
  total.failed += status === 0 ? failed : Math.max(failed, 1);
  return status === 0;
}

if (step("node scripts/build.mjs") && step("node scripts/ensure-browser.mjs")) {
  step(`jest --json --outputFile "${report}"`, (jest) => ({
    passed: jest.numPassedTests,
    failed: jest.numFailedTests,
  }));
  step("playwright test --reporter list,json", ({ stats }) => ({
    passed: stats.expected,
    failed: stats.unexpected + stats.flaky,
  }));
}

rmSync(reports, { recursive: true });
console.log(`${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed > 0 ? 1 : 0;
