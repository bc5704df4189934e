import { rmSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { download, memoryBytes, withSite } from "../running-site.mjs";
import { median } from "../site/pairs.mjs";
import { EDITS, save } from "./edits.mjs";
import { pagePath, SIZES } from "./generate-lab.mjs";
import { POLL_MS, waitForText } from "./wait-for-text.mjs";

/** None of the edits changes it. */
const BYSTANDER = "/en/privacy";
/** Twice as long as the released code lets a trial run. */
const NEVER_SECONDS = 30;

/** For what a server does after it has served an edit. */
const SETTLE_MS = 1000;
/** For the cache that it writes once it is idle. */
const TIDY_MS = 3000;

/** The time from starting the process to a whole home page, on a data folder that has been used. */
export async function measureRestart(lab, restarts) {
  const times = [];
  for (let round = 0; round < restarts; round++) {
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
  // A server that blocks for seconds drops its idle connections, so a request may need repeating.
  const secondsFor = (url) => waitForText(site + url, "<h1");
  for (const url of [edit.url, BYSTANDER])
    if ((await secondsFor(url)) === Infinity) throw new Error(`${url} is not served from ${content}.`);
  let isOver = false;
  let longestMs = 0;
  async function probe() {
    for (; !isOver; await sleep(POLL_MS))
      longestMs = Math.max(longestMs, 1000 * (await secondsFor(BYSTANDER)));
  }
  async function edited() {
    const seconds = await waitForText(site + edit.url, save(content, edit), NEVER_SECONDS);
    await sleep(SETTLE_MS);
    isOver = true;
    return seconds;
  }
  const [seconds] = await Promise.all([edited(), probe()]);
  return { seconds, longestMs };
}

/** Starts on an empty data folder. `isWhole` tells whether the Markdown pages went live. */
export function measureFirstStart(lab) {
  const start = performance.now();
  return withSite(lab, async ({ url, pid }) => {
    // The address is printed once every section has passed or failed its trial.
    const isWhole = (await waitForText(url + EDITS.page.url, "<h2", 5)) < Infinity;
    const firstStart = isWhole ? (performance.now() - start) / 1000 : Infinity;
    await sleep(TIDY_MS);
    return { isWhole, firstStart, firstPeakBytes: await memoryBytes(pid, "VmHWM") };
  });
}

function keepFewPages({ content }, added) {
  for (let index = SIZES.large.pages; index < added.pages; index++) {
    for (const lang of ["hu", "en"])
      rmSync(path.join(content, `research/pages/${pagePath(index)}.${lang}.md`));
  }
}

/** If the Markdown pages never went live, the other figures are taken with only as many as the large lab has. */
export async function measureServer(lab, added, { isWhole, rounds, restarts }) {
  if (!isWhole) keepFewPages(lab, added);
  const restart = await measureRestart(lab, restarts);

  return withSite(lab, async ({ url, pid }) => {
    const paperBytes = (await download(url + EDITS.bib.url)).length;
    // Not measured: it waits for any publishing that the start left running.
    await measureSave(url, lab.content, EDITS.course);
    const figures = { page: Infinity };
    const waits = Array(rounds).fill(0);
    // Pages come last: the released code tries a refused one again and again, which would delay other saves.
    for (const kind of ["member", "course", "bib", ...(isWhole ? ["page"] : [])]) {
      const seconds = [];
      for (let round = 0; round < rounds && !seconds.includes(Infinity); round++) {
        const result = await measureSave(url, lab.content, EDITS[kind]);
        seconds.push(result.seconds);
        waits[round] = Math.max(waits[round], result.longestMs);
      }
      figures[kind] = median(seconds);
    }
    return {
      ...figures,
      waitMs: median(waits),
      restart,
      paperBytes,
      peakBytes: await memoryBytes(pid, "VmHWM"),
    };
  });
}
