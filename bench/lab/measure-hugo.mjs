import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { median } from "../site/pairs.mjs";
import { EDITS, save } from "./edits.mjs";
import { times } from "./fiction.mjs";
import { markdownPage, pagePath } from "./generate-lab.mjs";
import { timeCommand } from "./measure-export.mjs";
import { waitForText } from "./wait-for-text.mjs";

const SETTINGS = `baseURL = "https://lab.example.org/"
defaultContentLanguage = "hu"
disableKinds = ["home", "section", "taxonomy", "term", "rss"]
[languages.hu]
[languages.en]
`;
const LAYOUT = "<!DOCTYPE html><title>{{ .Title }}</title><h1>{{ .Title }}</h1>{{ .Content }}";

/** Undefined when Hugo is not on the PATH. */
export const hugoVersion = () => /v[\d.]+/.exec(spawnSync("hugo", ["version"]).stdout ?? "")?.[0];

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function timeSaves(folder, rounds) {
  const port = await freePort();
  const server = spawn("hugo", ["server", "--bind", "127.0.0.1", "--port", port, "--renderToMemory"], {
    cwd: folder,
    stdio: "ignore",
  });
  const exited = once(server, "exit");
  const url = `http://127.0.0.1:${port}${EDITS.page.url}/`;
  const seconds = [];
  try {
    if ((await waitForText(url, "<h2")) === Infinity) throw new Error(`hugo server does not serve ${url}.`);
    for (let round = 0; round < rounds; round++) {
      // Hugo collects changes on a fixed beat, so saves must not fall in step with it.
      await sleep(1000 + (500 * round) / rounds);
      seconds.push(
        await waitForText(url, save(folder, { ...EDITS.page, file: `content/${pagePath(0)}.en.md` })),
      );
    }
  } finally {
    server.kill();
    await exited;
  }
  return median(seconds);
}

/** The same Markdown pages in both languages, with a bare layout and nothing else. */
export async function measureHugo(folder, pages, rounds) {
  function write(file, text) {
    mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    writeFileSync(path.join(folder, file), text);
  }
  write("hugo.toml", SETTINGS);
  write("layouts/_default/single.html", LAYOUT);
  for (let index = 0; index < pages; index++)
    for (const lang of ["hu", "en"])
      write(`content/${pagePath(index)}.${lang}.md`, markdownPage(index, lang));

  const build = (destination) => timeCommand("hugo", ["--destination", destination], { cwd: folder });
  const first = median(times(rounds, (round) => build(`public-${round}`)));
  for (const url of times(pages, pagePath).flatMap((each) => [each, `en/${each}`])) {
    if (!readFileSync(path.join(folder, "public-0", url, "index.html"), "utf8").includes("<h2"))
      throw new Error(`Hugo's ${url} lacks its text.`);
  }
  return {
    first,
    again: median(times(rounds, () => build("public-0"))),
    saved: await timeSaves(folder, rounds),
  };
}
