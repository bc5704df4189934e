import { execFileSync } from "node:child_process";
import { readdir } from "node:fs/promises";
import path from "node:path";
import { scratch, startSite } from "./support/labsite";
import { bareContent, get, makeCurrent, publishProbe, untilHealth, withText } from "./support/probe";
import { expect, test } from "./support/test";

const median = (values: number[]) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

function usageOf(pid: number) {
  const ps = (...args) => execFileSync("ps", [...args, "-p", String(pid)], { encoding: "utf8" }).trim();
  const threads = ps(process.platform === "darwin" ? "-M" : "-L").split("\n").length;
  return { threads, megabytes: Number(ps("-o", "rss=")) / 1024 };
}

test("50 releases and rollbacks under load fail no request, mix no page, and leave nothing behind", async () => {
  test.slow();
  const store = await scratch();
  const releases = [await publishProbe(store, "r0")];
  const args = ["--section", `probe=${path.join(store, "probe")}`];
  const site = await startSite({ content: await bareContent(), args });

  const faults = [];
  const shown = new Set();
  let deploying = true;
  async function visit(visitor: number) {
    for (let n = 0; deploying; n++) {
      const { status, text } = await get(site, n % 2 ? "/probe" : `/probe?n=${visitor}-${n}`);
      const [, page, read] = /page (\w+), read (\w+)/.exec(text) ?? [];
      const whole = page !== undefined && page === read;
      if (status !== 200 || !whole) faults.push({ status, page, read });
      shown.add(page);
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  }
  const visitors = [1, 2, 3].map((visitor) => visit(visitor).catch((error) => faults.push(error)));

  const usage = [];
  try {
    for (let step = 1; step <= 50; step++) {
      const isRollback = step % 3 === 0;
      if (!isRollback) releases.push(await withText(store, releases[0], `r${releases.length}`));
      const release = releases.at(isRollback ? -2 : -1);
      await makeCurrent(store, release);
      await untilHealth(site, { release: release.id });
      const text = `r${releases.indexOf(release)}`;
      await expect.poll(() => shown.has(text), { intervals: [20] }).toBe(true);
      usage.push(usageOf(site.pid));
    }
    await expect.poll(() => readdir(path.join(site.data, "mirror/probe/releases"))).toHaveLength(10);
  } finally {
    deploying = false;
    await Promise.all(visitors);
    await site.stop();
  }

  expect(faults).toEqual([]);
  expect(shown.size).toBe(releases.length);
  const growth = (key) =>
    median(usage.slice(-15).map((u) => u[key])) - median(usage.slice(10, 25).map((u) => u[key]));
  expect(growth("threads")).toBeLessThanOrEqual(1);
  // A worker that stayed behind would hold some 15 MB, 25 times over.
  expect(growth("megabytes")).toBeLessThan(40);
});
