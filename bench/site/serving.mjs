import { execFile } from "node:child_process";
import { writeFile } from "node:fs/promises";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import { download, memoryBytes, timed } from "../running-site.mjs";
import { withBareNode, withNginx } from "./baselines.mjs";
import { PAGES, printByPage } from "./pages.mjs";
import { interleave, median, medianRatio, printTable } from "./pairs.mjs";

const FLOOD_SECONDS = 20;
/** More than the queue has room for. */
const FLOOD_CONNECTIONS = 200;
const RENDERS_A_ROUND = 15;

async function wrk(url, seconds, connections, ...options) {
  const { stdout } = await promisify(execFile)("wrk", [
    "-t1",
    `-c${connections}`,
    `-d${seconds}s`,
    "--timeout=15s",
    "-H",
    "accept-encoding: br",
    ...options,
    url,
  ]);
  if (stdout.includes("Socket errors") || / 0 requests in/.test(stdout))
    throw new Error(`${url} did not answer every request:\n${stdout}`);
  const figure = (pattern) => Number(pattern.exec(stdout)?.[1] ?? 0);
  return {
    rate: figure(/Requests\/sec:\s+([\d.]+)/),
    refused: figure(/Non-2xx.*: (\d+)/) / figure(/(\d+) requests in/),
  };
}

async function rateOf(url) {
  const { rate, refused } = await wrk(url, 1, 50);
  if (refused > 0) throw new Error(`${url} failed under load.`);
  return rate;
}

/** Trailing slashes give the same page under a URL that the cache has not seen. */
async function uncachedMs(site, rounds) {
  const renders = Object.values(PAGES).map((pathname) => {
    let url = `${site.url}/en${pathname}`;
    return [pathname, () => timed((url += "/"), "br")];
  });
  return interleave(rounds * RENDERS_A_ROUND, Object.fromEntries(renders));
}

/** Distinct pages as fast as they are taken, while a visitor keeps asking for a cached one. */
async function flood(site, scratch, round) {
  const script = path.join(scratch, "flood.lua");
  await writeFile(
    script,
    `n = 0 function request() n = n + 1 return wrk.format(nil, "/education?filter=${round}-" .. n) end`,
  );
  const flooding = wrk(site.url, FLOOD_SECONDS, FLOOD_CONNECTIONS, "-s", script);
  const times = [];
  for (const end = Date.now() + FLOOD_SECONDS * 1000; Date.now() < end;) {
    times.push(await timed(`${site.url}/publications`, "br"));
    await setTimeout(20);
  }
  const { rate, refused } = await flooding;
  if (refused === 0)
    throw new Error("The flood never filled the queue, so its URLs may have come from the cache.");
  const slow = times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.95)];
  return [
    round,
    (rate * (1 - refused)).toFixed(0),
    (rate * refused).toFixed(0),
    median(times).toFixed(1),
    slow.toFixed(1),
    ((await memoryBytes(site.pid, "VmRSS")) / 1e6).toFixed(0),
  ];
}

export async function measureServing(site, scratch, rounds) {
  // A new server spends its first seconds compressing the releases' files.
  await setTimeout(10_000);
  const uncached = await uncachedMs(site, rounds);
  const columns = [];
  for (const pathname of Object.values(PAGES)) {
    const url = site.url + pathname;
    // The bytes that are kept are made when a page is asked for again.
    await rateOf(url);
    const page = await download(url, "br");
    const { ours, tuned, plain, bare } = await withNginx(path.join(scratch, "nginx"), page, (nginx) =>
      withBareNode(page, (bareNode) =>
        interleave(rounds, {
          ours: () => rateOf(url),
          tuned: () => rateOf(nginx.tuned),
          plain: () => rateOf(nginx.plain),
          bare: () => rateOf(bareNode),
        }),
      ),
    );
    columns.push({
      "Cached page, requests a second": median(ours).toFixed(0),
      "… of one nginx worker, tuned": median(tuned).toFixed(0),
      "Against tuned nginx (at least 0.5)": medianRatio(ours, tuned).toFixed(2),
      "Against nginx as it ships": medianRatio(ours, plain).toFixed(2),
      "Bare `node:http` against tuned nginx": medianRatio(bare, tuned).toFixed(2),
      "Uncached render (ms, at most 15)": median(uncached[pathname]).toFixed(1),
      "… the first of them": uncached[pathname][0].toFixed(0),
    });
  }
  printByPage("Server", columns);

  const floods = [];
  for (const round of [1, 2, 3, 4]) floods.push(await flood(site, scratch, round));
  printTable(
    [
      `Flood of distinct URLs, ${FLOOD_SECONDS} s each`,
      "Rendered a second",
      "Refused a second",
      "Cached page, median (ms)",
      "95th percentile (ms)",
      "Memory after (MB)",
    ],
    floods,
  );
}
