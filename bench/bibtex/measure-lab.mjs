import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { get } from "node:http";
import path from "node:path";
import { buffer } from "node:stream/consumers";

const BIN = path.resolve(import.meta.dirname, "../../cli/bin/labsite.cjs");
const SEARCHES = 300;

/** The body as it travels: `fetch` would decompress it. */
async function download(url, encoding = "identity") {
  const [reply] = await once(get(url, { headers: { "accept-encoding": encoding } }), "response");
  const body = await buffer(reply);
  if (reply.statusCode !== 200) throw new Error(`${url} answered ${reply.statusCode}.`);
  return body;
}

async function timed(url) {
  const start = performance.now();
  await download(url);
  return performance.now() - start;
}

function printedUrl(child) {
  return new Promise((resolve, reject) => {
    let log = "";
    child.stderr.on("data", (chunk) => (log += chunk));
    child.stdout.on("data", (chunk) => {
      const url = /Magyar:\s+(http\S+)\/$/m.exec((log += chunk))?.[1];
      if (url) resolve(url);
    });
    child.on("exit", () => reject(new Error(`labsite start ended:\n${log.slice(-2000)}`)));
  });
}

/** What a visitor sends while typing an author's name and a title's word, from one letter on. */
function queriesFrom(publications) {
  const typed = publications.flatMap(({ author, title }) => {
    const text = `${author[0]?.nev.split(" ").at(-1) ?? ""} ${title.split(" ").at(-1)}`.trim();
    return Array.from(text, (_, index) => text.slice(0, index + 1));
  });
  return [...new Set(typed)].slice(0, SEARCHES);
}

async function weigh(site) {
  const html = String(await download(`${site}/publications`));
  const assets = new Set([...html.matchAll(/(?:src|href)="(\/[^"]+\.(?:js|css))"/g)].map(([, url]) => url));
  const htmlBytes = (await download(`${site}/publications`, "br")).length;
  let pageBytes = htmlBytes;
  for (const url of assets) pageBytes += (await download(new URL(url, site), "br")).length;
  return { htmlBytes, pageBytes };
}

/** Linux alone tells a process's peak; elsewhere the figure is NaN. */
async function peakBytes(pid) {
  const status = await readFile(`/proc/${pid}/status`, "utf8").catch(() => "");
  return Number(/VmHWM:\s+(\d+) kB/.exec(status)?.[1]) * 1024;
}

export async function measureLab(content, data) {
  const start = performance.now();
  const child = spawn(process.execPath, [BIN, "start", "--port", "0", "--content", content, "--data", data]);
  const exited = once(child, "exit");
  try {
    const site = await printedUrl(child);
    await download(`${site}/publications`);
    const readyMs = performance.now() - start;

    const first = JSON.parse(await download(`${site}/v1/publications/0`));
    const second = JSON.parse(await download(`${site}/v1/publications/1`));
    const times = [];
    for (const q of queriesFrom([...first.publications, ...second.publications]))
      times.push(await timed(`${site}/v1/publications/search?${new URLSearchParams({ q })}`));

    return {
      papers: first.number_of_publications,
      readyMs,
      firstSearchMs: times[0],
      searchMs: times.toSorted((a, b) => a - b)[Math.ceil(times.length * 0.95) - 1],
      ...(await weigh(site)),
      peakBytes: await peakBytes(child.pid),
    };
  } finally {
    child.kill();
    await exited;
  }
}
