import { rmSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { download, memoryBytes, timed, withSite } from "../running-site.mjs";
import { median } from "../site/pairs.mjs";
import { EDITS, save } from "./edits.mjs";
import { pagePath, SIZES } from "./generate-lab.mjs";
import { POLL_MS, waitForText } from "./wait-for-text.mjs";

/** None of the edits changes it. */
const BYSTANDER = "/en/privacy";
const RESTARTS = 3;

/** For what a server does after it has served an edit, or its first page. */
const SETTLE_MS = 1000;

/** The time from starting the process to a whole home page, on a data folder that has been used. */
export async function measureRestart(lab) {
  const times = [];
  for (let round = 0; round < RESTARTS; round++) {
    const start = performance.now();
    await withSite(lab, async ({ url }) => {
      const seconds = await waitForText(`${url}/en/`, "/en/member/");
      times.push(seconds === Infinity ? seconds : (performance.now() - start) / 1000);
    });
  }
  return median(times);
}

/** Saves a file. Gives the seconds until it is served, and the longest that a cached page took meanwhile. */
export async function measureSave(site, content, edit) {
  await Promise.all([edit.url, BYSTANDER].map((url) => download(site + url)));
  let isOver = false;
  let longestMs = 0;
  async function probe() {
    for (; !isOver; await sleep(POLL_MS)) longestMs = Math.max(longestMs, await timed(site + BYSTANDER));
  }
  async function edited() {
    const seconds = await waitForText(site + edit.url, save(content, edit));
    await sleep(SETTLE_MS);
    isOver = true;
    return seconds;
  }
  const [seconds] = await Promise.all([edited(), probe()]);
  return { seconds, longestMs };
}

/** False too if the command gives up and ends. */
function pagesGoLive(lab) {
  const isServed = async ({ url }) => (await waitForText(url + EDITS.page.url, "<h2", 30)) < Infinity;
  return withSite(lab, isServed).catch((error) => {
    console.error(error.message);
    return false;
  });
}

/** If the Markdown pages never go live, the other figures are taken with only as many as the large lab has. */
export async function measureServer(lab, added, rounds) {
  const isWhole = await pagesGoLive(lab);
  if (!isWhole) {
    for (let index = SIZES.large.pages; index < added.pages; index++) {
      for (const lang of ["hu", "en"])
        rmSync(path.join(lab.content, `research/pages/${pagePath(index)}.${lang}.md`));
    }
    if (!(await pagesGoLive(lab))) throw new Error(`${lab.bin} does not serve ${lab.content}.`);
  }
  const restart = await measureRestart(lab);

  return withSite(lab, async ({ url, pid }) => {
    const paperBytes = (await download(url + EDITS.bib.url)).length;
    // Not measured: it waits for any publishing that the start left running.
    await measureSave(url, lab.content, EDITS.course);
    const kinds = Object.keys(EDITS).filter((kind) => isWhole || kind !== "page");
    const seconds = Object.fromEntries(kinds.map((kind) => [kind, []]));
    const waits = [];
    for (let round = 0; round < rounds; round++) {
      waits.push(0);
      for (const kind of kinds) {
        const result = await measureSave(url, lab.content, EDITS[kind]);
        seconds[kind].push(result.seconds);
        waits[round] = Math.max(waits[round], result.longestMs);
      }
    }
    return {
      page: Infinity,
      ...Object.fromEntries(kinds.map((kind) => [kind, median(seconds[kind])])),
      isWhole,
      waitMs: median(waits),
      restart,
      paperBytes,
      peakBytes: await memoryBytes(pid, "VmHWM"),
    };
  });
}
